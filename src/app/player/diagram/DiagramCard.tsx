import { Info } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import type { View } from '../../../analysis/view.ts';
import { STATES, TRANSITIONS, type State } from '../../../core/states.ts';
import { prefer, usePreferences } from '../../storage/preferences.ts';
import type { Mark } from '../../ui/Badge.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import type { Fact } from '../../../language/rich.ts';
import { Facts } from '../../ui/Facts.tsx';
import { IconButton } from '../../ui/IconButton.tsx';
import { ActorIcon, ROLES } from '../../ui/icons.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { useWords, type Words } from '../../words/words.ts';
import { Diagram } from './Diagram.tsx';
import { usePlayback } from '../state/scene.ts';
import { callMark } from '../story/steps.ts';

export function DiagramCard(): ReactNode {
  const w = useWords();
  const { view } = usePlayback();
  const detail = usePreferences((preferences) => preferences.detail);
  return (
    <section
      className="diagram-card card"
      aria-label={w.page.player.diagram}
      data-inferred={view.event?.type === 'state_inferred' || undefined}
    >
      <DiagramBar />
      <Diagram past={view.past} detail={detail} edgeLabel={edgeLabelOf(view, w)} />
    </section>
  );
}

const DiagramBar = memo(function DiagramBar(): ReactNode {
  const w = useWords();
  const { player } = w.page;
  const [explaining, setExplaining] = useState(false);
  return (
    <div className="diagram-bar">
      <ul className="legend">
        {ROLES.map((role) => (
          <li key={role} className={`role-${role}`}>
            <ActorIcon actor={role} />
            {w.terms.actors[role]}
          </li>
        ))}
      </ul>
      <DetailChoice />
      <IconButton label={player.inWords} onClick={() => setExplaining(true)}>
        <Info />
      </IconButton>
      {explaining && <DiagramInWords onClose={() => setExplaining(false)} />}
    </div>
  );
});

/** The text equivalent: every state, where it leads, and where this turn has been. */
function DiagramInWords({ onClose }: { onClose(): void }): ReactNode {
  const w = useWords();
  const { player } = w.page;
  const { turn } = usePlayback().view;
  const nameOf = (state: State): string => w.terms.nodes[state][0] ?? '';
  const visits = (state: State): string => {
    const times = turn.filter((event, at) => event.state === state && turn[at - 1]?.state !== state).length;
    return times === 0 ? '' : player.visits(times, turn.at(-1)?.state === state);
  };
  const facts = STATES.map((state): Fact => {
    const leadsTo = player.leadsTo(w.outcomes.list(TRANSITIONS[state].map(nameOf)));
    return [nameOf(state), [w.terms.nodes[state][1] ?? '', leadsTo, visits(state)].filter(Boolean)];
  });
  return (
    <Dialog title={player.inWords} onClose={onClose}>
      <div tabIndex={0} role="group" aria-label={player.inWords}>
        <Facts facts={facts} />
      </div>
    </Dialog>
  );
}

export function DetailChoice(): ReactNode {
  const { player } = useWords().page;
  const detail = usePreferences((preferences) => preferences.detail);
  return (
    <Segmented
      label={player.detail}
      options={{ simple: player.simple, full: player.full }}
      value={detail}
      onChange={(level) => prefer({ detail: level })}
    />
  );
}

/** What the last move carried: a result, an interrupt, or a person's unread message. */
export function edgeLabelOf({ event, past, calls }: View, w: Words): Mark | null {
  const before = past.at(-2);
  const { edges } = w.terms;
  if (before?.type === 'interrupt_requested') return { tone: 'bad', text: edges.interrupt };
  if (before && 'answer' in before && before.answer === 'cancel')
    return { tone: 'bad', text: edges.interrupt };
  if (before?.type === 'stream_broke' && before.retryIn === null) return { tone: 'bad', text: edges.broken };
  if (before?.type === 'claim_judged' && before.outcome === 'overtaken')
    return { tone: 'info', text: edges.input };
  if (before?.type === 'window_opened') return { tone: 'info', text: edges.window };
  const validated = before?.type === 'round_validated' || before?.type === 'rolled_back';
  if (validated && event?.state === 'building_context') return { tone: 'info', text: edges.review };
  const story = event?.type === 'result_recorded' ? calls.get(event.callId) : undefined;
  return story ? callMark(story, w) : null;
}
