import { useEffect, type ReactNode } from 'react';
import type { DraftState } from './draft-session.ts';
import { useStudioWords } from './words.ts';

const askBeforeLeaving = (event: Event): void => event.preventDefault();

/** Says so when the draft on the screen is not, or is no longer, the one that the browser has stored. */
export function SaveNotice({
  status,
  copied,
  keep,
}: Pick<DraftState, 'status' | 'copied' | 'keep'>): ReactNode {
  const { studio: say } = useStudioWords();
  useEffect(() => {
    if (status === 'deleted') addEventListener('beforeunload', askBeforeLeaving);
    return () => removeEventListener('beforeunload', askBeforeLeaving);
  }, [status]);
  if (status === 'saved')
    return (
      copied && (
        <p className="callout tone-warn" role="alert">
          {say.copied}
        </p>
      )
    );
  return (
    <div className="callout tone-warn row save-notice">
      <p role="alert">{say[status]}</p>
      <button className="button small" onClick={keep}>
        {say.keep[status]}
      </button>
    </div>
  );
}
