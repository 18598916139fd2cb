import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { glossaryLink } from '../routing/route.ts';
import { Rich } from '../ui/Rich.tsx';
import { authored } from '../../language/rich.ts';
import { OtherName } from './OtherName.tsx';
import { ENTRIES } from './topics.ts';
import { useGlossaryWords } from './words.ts';

/** What a term shows when it is opened in place. */
export default function Definition({ id }: { id: string }): ReactNode {
  const { language, fullEntry } = useGlossaryWords();
  const entry = ENTRIES.get(id);
  if (!entry) return null;
  return (
    <>
      <OtherName name={entry.name} />
      <p>
        <Rich>{authored(entry[language])}</Rich>
      </p>
      <a className="button small" href={glossaryLink(id)}>
        {fullEntry}
        <ArrowRight />
      </a>
    </>
  );
}
