import { useMemo, type ReactNode } from 'react';
import { callLabel, callStories } from '../../../analysis/calls.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Facts } from '../../ui/Facts.tsx';
import { Rich } from '../../ui/Rich.tsx';
import { brief } from '../../../language/rich.ts';
import { useWords } from '../../words/words.ts';
import { useScene } from '../state/scene.ts';
import { settingsPhrase } from '../../../language/narrator/phrases.ts';
import { callMark } from '../story/steps.ts';
import { DecisionLine } from './DecisionLine.tsx';
import { EventLink } from './EventLink.tsx';
import { permissionFacts, RuleList } from './Permissions.tsx';
import { TryCommand } from './TryCommand.tsx';

export function RulesPanel(): ReactNode {
  const w = useWords();
  const say = w.panels.rules;
  const { view, frozen } = useScene();
  const added = useMemo(
    () => view.past.flatMap((event) => (event.type === 'approval_answered' ? event.rulesAdded : [])),
    [view],
  );
  const settings = useMemo(
    () => ({ ...frozen.settings, rules: [...frozen.settings.rules, ...added] }),
    [frozen, added],
  );
  const decided = [...callStories(view.past).values()].filter(
    ({ decisions, requested }) => decisions.length > 0 && requested.turn === view.event?.turn,
  );

  return (
    <div className="panel">
      <RuleList rules={settings.rules} added={added} />
      <TryCommand settings={settings} />
      <h3>{say.frozen}</h3>
      <Facts facts={permissionFacts(settings, w)} />
      {view.turn.map(
        (event) =>
          event.type === 'settings_changed' && (
            <p key={event.seq} className="callout tone-info">
              <Rich>{say.pending(settingsPhrase(event.settings, w))}</Rich>
            </p>
          ),
      )}
      <h3>{say.calls}</h3>
      {decided.length === 0 && <p className="muted">{say.noCalls}</p>}
      <ol className="decisions">
        {decided.toReversed().map((story) => {
          const mark = callMark(story, w);
          return (
            <li key={story.call.id}>
              <div>
                <code className="clipped">{brief(callLabel(story.call))}</code>
                <EventLink seq={story.decisions[0]?.seq ?? 0} />
                {mark && <Badge {...mark} />}
              </div>
              {story.decisions.map(({ seq, decision }) => (
                <DecisionLine key={seq} decision={decision} />
              ))}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
