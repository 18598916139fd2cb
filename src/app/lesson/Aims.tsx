import type { ReactNode } from 'react';
import type { Text } from '../../core/text.ts';
import { authored } from '../../language/rich.ts';
import { Rich } from '../ui/Rich.tsx';
import { useWords } from '../words/words.ts';

export function Belief({ text }: { text: Text }): ReactNode {
  return (
    <blockquote className="belief">
      “<Rich>{authored(useWords().text(text).trim())}</Rich>”
    </blockquote>
  );
}

export function Objectives({ texts }: { texts: readonly Text[] }): ReactNode {
  const w = useWords();
  return (
    <ul className="objectives">
      {texts.map((text, at) => (
        <li key={at}>
          <Rich>{authored(w.text(text))}</Rich>
        </li>
      ))}
    </ul>
  );
}
