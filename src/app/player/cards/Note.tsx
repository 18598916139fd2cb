import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Text } from '../../../core/text.ts';
import { authored } from '../../../language/rich.ts';
import { RichWithTerms } from '../../glossary/RichWithTerms.tsx';
import { useWords } from '../../words/words.ts';

interface NoteProps {
  text: Text | undefined;
  className?: string;
  /** What a screen reader calls it. Default: an instructor's note. */
  label?: string;
}

export function Note({ text, className = '', label }: NoteProps): ReactNode {
  const w = useWords();
  if (text === undefined) return null;
  return (
    <p className={`note ${className}`}>
      <GraduationCap role="img" aria-label={label ?? w.page.player.note} />
      <span>
        <RichWithTerms>{authored(w.text(text))}</RichWithTerms>
      </span>
    </p>
  );
}
