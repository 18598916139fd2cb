/**
 * The page is written against React's interface, and Preact renders it: `vite.config.ts` puts it in
 * React's place. docs/architecture.md lists where the two differ.
 */
import { options } from 'preact';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { useLanguage } from '../storage/preferences.ts';
import { LanguageContext } from '../words/words.ts';

// Preact would run effects a frame late, so a new screen would miss the first key and the first change of a store.
options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects);

function InLanguage({ children }: { children: ReactNode }): ReactNode {
  return <LanguageContext value={useLanguage()}>{children}</LanguageContext>;
}

export function render(content: ReactNode, container: Element): void {
  createRoot(container).render(<InLanguage>{content}</InLanguage>);
}
