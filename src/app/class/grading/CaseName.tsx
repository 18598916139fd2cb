import type { ReactNode } from 'react';
import { authored } from '../../../language/rich.ts';
import type { LabCase } from '../../../scenario/lab.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Rich } from '../../ui/Rich.tsx';
import { useGradingWords } from './words.ts';

/** With its id, which heads its column in the CSV. */
export function CaseName({ labCase }: { labCase: LabCase }): ReactNode {
  const w = useGradingWords();
  return (
    <span>
      <b>
        <Rich>{authored(w.text(labCase.title))}</Rich>
      </b>{' '}
      <span className="hint">{labCase.id}</span>{' '}
      {labCase.private && <Badge tone="plain" text={w.grading.page.private} />}
    </span>
  );
}
