import { useMemo, type ReactNode } from 'react';
import { callLabel, callStories } from '../../../analysis/calls.ts';
import type { Rule } from '../../../core/policy/rules.ts';
import type { Settings } from '../../../core/config/settings.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Facts } from '../../ui/Facts.tsx';
import { Rich } from '../../ui/Rich.tsx';
import { clock } from '../../../language/format.ts';
import { brief, code, type Fact } from '../../../language/rich.ts';
import { useWords, type Words } from '../../words/words.ts';
import { useScene } from '../state/scene.ts';
import { settingsPhrase } from '../../../language/narrator/phrases.ts';
import { callMark } from '../story/steps.ts';
import { DecisionLine, RULE_TONES } from './DecisionLine.tsx';
import { EventLink } from './EventLink.tsx';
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
      <TryCommand settings={settings} />
      <h3>{say.frozen}</h3>
      <Facts facts={settingFacts(settings, w)} />
      {view.turn.map(
        (event) =>
          event.type === 'settings_changed' && (
            <p key={event.seq} className="callout tone-info">
              <Rich>{say.pending(settingsPhrase(event.settings, w))}</Rich>
            </p>
          ),
      )}
      <h3>{say.rules}</h3>
      {settings.rules.length === 0 && <p className="muted">{say.noRules}</p>}
      <ul className="rule-list">
        {settings.rules.map((rule, at) => (
          <RuleRow key={at} rule={rule} reason={added.includes(rule) ? say.addedByYou : rule.justification} />
        ))}
      </ul>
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

function settingFacts(settings: Settings, w: Words): Fact[] {
  const { labels, meanings } = w.settings;
  const { nobody, on, off } = w.panels.rules;
  const { sandbox, approval, reviewer, interactive, writable } = settings;
  const network = sandbox === 'danger-full-access' || settings.network;
  return [
    [labels.sandbox, `${code(sandbox)} · ${meanings.sandbox[sandbox]}`],
    [labels.writable, writable.map(code)],
    [
      labels.network,
      typeof network === 'boolean' ? (network ? on : off) : w.outcomes.list(network.map(code)),
    ],
    [labels.approval, `${code(approval)} · ${meanings.approval[approval]}`],
    [labels.reviewer, interactive || reviewer === 'guardian' ? w.terms.actors[reviewer] : nobody],
    [labels.callTimeout, clock(settings.callTimeout)],
  ];
}

function RuleRow({ rule, reason }: { rule: Rule; reason: string | null }): ReactNode {
  const { decisions } = useWords().panels.rules;
  return (
    <li>
      <Badge tone={RULE_TONES[rule.decision]} text={decisions[rule.decision]} />
      <span>
        <code>{rule.pattern.map((choices) => choices.join('|')).join(' ')}</code>{' '}
        <span className="hint">{reason}</span>
      </span>
    </li>
  );
}
