import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { glossaryLink } from '../routing/route.ts';
import { Rich } from '../ui/Rich.tsx';
import { authored } from '../../language/rich.ts';
import { OtherName } from './OtherName.tsx';
import { useGlossary } from './glossaries.ts';

/** What a term shows when it is opened in place. */
export default function Definition({ id }: { id: string }): ReactNode {
  const { entries, say } = useGlossary();
  const entry = entries.get(id);
  if (!entry) return null;
  return (
    <>
      <OtherName id={id} />
      <p>
        <Rich>{authored(entry.text)}</Rich>
      </p>
      <a className="button small" href={glossaryLink(id)}>
        {say.fullEntry}
        <ArrowRight />
      </a>
    </>
  );
}
