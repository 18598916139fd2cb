import type { ReactNode } from 'react';
import type { Text } from '../../core/text.ts';
import { authored } from '../../language/rich.ts';
import { RichWithTerms } from '../glossary/RichWithTerms.tsx';
import { useWords } from '../words/words.ts';

/** An author's text, with each of its lines as a paragraph. */
export function Prose({ children }: { children: Text }): ReactNode {
  const paragraphs = useWords().text(children).trim().split(/\n+/);
  return paragraphs.map((paragraph, at) => (
    <p key={at}>
      <RichWithTerms>{authored(paragraph)}</RichWithTerms>
    </p>
  ));
}
