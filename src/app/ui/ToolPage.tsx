import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { TEACH } from '../routing/route.ts';
import { useWords } from '../words/words.ts';
import { useScrollToTop } from './new-page.ts';
import './tool-page.css';
import { useTitle } from './useTitle.ts';

interface ToolPageProps {
  title: string;
  lede: ReactNode;
  /** Whether the page is reached from the instructors' page, and so leads back to it. */
  underTeach?: boolean;
  children: ReactNode;
}

/** The frame of the instructors' pages and the transcript reader. */
export function ToolPage({ title, lede, underTeach = false, children }: ToolPageProps): ReactNode {
  useTitle(title);
  useScrollToTop();
  return (
    <div className="tool-page">
      <header>
        {underTeach && <BackToTeach />}
        <h1>{title}</h1>
        <p>{lede}</p>
      </header>
      {children}
    </div>
  );
}

export function BackToTeach(): ReactNode {
  return (
    <a className="button quiet small back-to-teach" href={TEACH}>
      <ArrowLeft />
      {useWords().page.site.teach}
    </a>
  );
}
