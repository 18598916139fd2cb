import { useState, type ReactNode } from 'react';
import { useProgress } from '../storage/progress.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { useDates } from '../ui/useDates.ts';
import { startAfresh, useLastHandIn } from './fresh-start.ts';
import { useRecordWords } from './words.ts';

export function ConfirmErase({ onClose }: { onClose(): void }): ReactNode {
  const say = useRecordWords().records.progress;
  return (
    <Confirm words={[say.eraseAsk, say.eraseWhat, say.erase]} onConfirm={startAfresh} onClose={onClose} />
  );
}

/**
 * Tells the next student at a shared computer that the stored work was already handed in. It is not shown in
 * an LMS, which keeps each student's work apart.
 */
export function HandedInNote(): ReactNode {
  const say = useRecordWords().records.handIn;
  const dated = useDates();
  const { handedIn } = useLastHandIn();
  const { lms } = useProgress();
  const [erasing, setErasing] = useState(false);
  if (!handedIn || lms) return null;
  return (
    <>
      <p className="callout tone-info">
        {say.before(dated(handedIn.at))}{' '}
        <button className="event-link" aria-haspopup="dialog" onClick={() => setErasing(true)}>
          {say.afresh}
        </button>
      </p>
      {erasing && <ConfirmErase onClose={() => setErasing(false)} />}
    </>
  );
}
