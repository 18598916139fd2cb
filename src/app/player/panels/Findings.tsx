import type { ReactNode } from 'react';
import type { Finding } from '../../../core/repair-loop/findings.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Facts } from '../../ui/Facts.tsx';
import { authored, plain } from '../../../language/rich.ts';
import { useWords } from '../../words/words.ts';
import { findingFacts } from '../../../language/narrator/rounds.ts';
import { findingMark } from '../story/marks.ts';

export function FindingLine({ finding: { id, wrong, place } }: { finding: Finding }): ReactNode {
  const w = useWords();
  return (
    <span className="clipped">
      <code>{id}</code> {plain(authored(w.text(wrong ?? place ?? '')))}
    </span>
  );
}

export function FindingList({ findings }: { findings: readonly Finding[] }): ReactNode {
  const w = useWords();
  return (
    <div>
      {findings.map((finding) => (
        <Disclosure
          key={finding.id}
          className="pack"
          summary={
            <>
              <FindingLine finding={finding} />
              <span className="hint">{w.rounds.priorities[finding.priority]}</span>
              <Badge {...findingMark(finding, w)} />
            </>
          }
        >
          <Facts facts={findingFacts(finding, w)} />
        </Disclosure>
      ))}
    </div>
  );
}
