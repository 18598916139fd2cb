import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { laidOut, messageLines, requestText } from '../../../learning/labs/request-text.ts';
import type { SentRequest } from '../../../runs/lab/agent-run.ts';
import { Control } from '../../player/controls/Controls.tsx';
import { jumpTo } from '../../player/state/cursor.ts';
import { JsonBox } from '../../ui/JsonBox.tsx';
import type { ShownRun } from './shown-run.ts';
import { useRunWords } from './words.ts';

/** The latest request at the cursor, as it was sent, and the service's response. */
export function RequestsPanel({
  shown: { run, actionOf, momentOf },
  cursor,
}: {
  shown: ShownRun;
  cursor: number;
}): ReactNode {
  const say = useRunWords().labRun.requests;
  const requests = run.actions.flatMap((request, action) =>
    request.kind === 'request' ? { request, action } : [],
  );
  const at = requests.findLastIndex(({ action }) => action <= (actionOf[cursor] ?? -1));
  const [before, current, next] = [requests[at - 1], requests[at], requests[at + 1]];
  const goTo = (action = 0): void => jumpTo(momentOf[action] ?? 0);
  return (
    <div className="panel case-requests">
      <div className="panel-head">
        <Control className="small" available={before !== undefined} onClick={() => goTo(before?.action)}>
          <ChevronLeft />
          {say.earlier}
        </Control>
        <Control className="small" available={next !== undefined} onClick={() => goTo(next?.action)}>
          {say.later}
          <ChevronRight />
        </Control>
      </div>
      {current ? (
        <Exchange request={current.request} before={before?.request.body ?? null} />
      ) : (
        <p className="muted">{say.none}</p>
      )}
    </div>
  );
}

function Exchange({ request, before }: { request: SentRequest; before: string | null }): ReactNode {
  const w = useRunWords();
  const say = w.labRun.requests;
  const { number, method, url, body, response } = request;
  const { text, newLines, added, dropped } = useMemo(() => requestText(body, before), [body, before]);
  const { first, last } = useMemo(() => messageLines(text), [text]);
  const [opensAt = Math.max(first, 0)] = newLines;
  const changes = [
    added > 0 ? say.added(added) : say.nothingNew,
    ...(dropped > 0 ? [say.dropped(dropped)] : []),
  ];
  return (
    <>
      <JsonBox
        title={say.request(number)}
        copy={say.copyRequest}
        text={text || say.empty}
        exact={body}
        opensAt={opensAt}
        endsAt={last}
        marked={newLines}
      >
        <p className="hint">
          <code>
            {method} {url}
          </code>
          <br />
          {before !== null && w.outcomes.sentences(changes)}
        </p>
      </JsonBox>
      <JsonBox
        title={say.response(response.status)}
        copy={say.copyResponse}
        text={laidOut(response.body)}
        exact={response.body}
      />
    </>
  );
}
