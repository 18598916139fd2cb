import { Disc } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Plan } from '../../../scenario/scenario.ts';
import { useWords } from '../../words/words.ts';
import './recorded-mark.css';

/** Says whose replies these are. In a learner's branch they are still the recorded ones, which it says too. */
export function RecordedMark({ plan: { recorded }, inBranch }: { plan: Plan; inBranch: boolean }): ReactNode {
  const { player: say } = useWords().page;
  if (!recorded) return null;
  return (
    <span className={`recorded-mark tone-${inBranch ? 'warn' : 'info'}`} title={say.recordedHint}>
      <Disc />
      <span>
        {say.recorded(recorded.model)} · <time>{recorded.date}</time>
        {inBranch && ` · ${say.recordedBranch}`}
      </span>
    </span>
  );
}
