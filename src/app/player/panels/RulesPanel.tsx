import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { callLabel, callStories } from '../../../analysis/calls.ts';
import { LAYER_OF, type Decision } from '../../../core/permissions.ts';
import type { Rule, RuleDecision } from '../../../core/rules.ts';
import type { Settings } from '../../../core/settings.ts';
import { askEngine } from '../../engine/engine.ts';
import { Badge, type Tone } from '../../ui/Badge.tsx';
import { Facts, type Fact } from '../../ui/Facts.tsx';
import { Rich } from '../../ui/Rich.tsx';
import { clock } from '../../words/format.ts';
import { brief, code } from '../../words/rich.ts';
import { useWords, type Words } from '../../words/words.ts';
import { useScene } from '../scene.ts';
import { EscalateBox } from '../steering/Seat.tsx';
import { decisionPhrase, settingsPhrase } from '../story/phrases.ts';
import { callMark } from '../story/steps.ts';
import { EventLink } from './EventLink.tsx';

const RULE_TONES: Record<RuleDecision, Tone> = { allow: 'good', prompt: 'warn', forbidden: 'bad' };
const VERDICT_TONES: Record<Decision['verdict'], Tone> = { run: 'good', ask: 'warn', refuse: 'bad' };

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
  const { labels, sandboxes, policies, nobody, on, off } = w.panels.rules;
  const { sandbox, approval, reviewer, interactive, writable } = settings;
  const network = sandbox === 'danger-full-access' || settings.network;
  return [
    [labels.sandbox, `${code(sandbox)} · ${sandboxes[sandbox]}`],
    [labels.writable, writable.map(code)],
    [
      labels.network,
      typeof network === 'boolean' ? (network ? on : off) : w.outcomes.list(network.map(code)),
    ],
    [labels.approval, `${code(approval)} · ${policies[approval]}`],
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

function DecisionLine({ decision }: { decision: Decision }): ReactNode {
  const w = useWords();
  return (
    <p className={`callout tone-${VERDICT_TONES[decision.verdict]}`}>
      <strong>{w.terms.layers[LAYER_OF[decision.because]]}</strong> <Rich>{decisionPhrase(decision, w)}</Rich>
    </p>
  );
}

/** Asks the same parser and the same function that decide in a run. */
function TryCommand({ settings }: { settings: Settings }): ReactNode {
  const w = useWords();
  const say = w.panels.rules;
  const [command, setCommand] = useState('');
  const [escalated, setEscalated] = useState(false);
  const [decision, setDecision] = useState<Decision | 'failed' | null>(null);
  useEffect(() => {
    let wanted = command.trim() !== '';
    const show = (answer: Decision | 'failed'): void => (wanted ? setDecision(answer) : undefined);
    if (wanted) askEngine('decide', { command, escalated, settings }).then(show, () => show('failed'));
    return () => {
      wanted = false;
    };
  }, [command, escalated, settings]);
  const shown = command.trim() === '' ? null : decision;

  return (
    <>
      <h3>{say.tryTitle}</h3>
      <input
        className="field command"
        type="text"
        aria-label={say.tryTitle}
        placeholder="git push && rm -rf build"
        spellCheck={false}
        autoCapitalize="off"
        autoComplete="off"
        value={command}
        onChange={({ target }) => setCommand(target.value)}
      />
      <EscalateBox checked={escalated} onChange={setEscalated} />
      <div className="trial" aria-live="polite">
        {shown === null || shown === 'failed' ? (
          <p className="hint">{shown ? w.page.problems.download[1] : say.tryHint}</p>
        ) : (
          <>
            <DecisionLine decision={shown} />
            {shown.parts[0]?.words[0] === '/bin/bash' && shown.parts[0].words[2] === command ? (
              <p className="hint">{say.unsplit}</p>
            ) : (
              <ul className="rule-list">
                {shown.parts.map(({ words, rule }, at) => (
                  <li key={at}>
                    <Badge
                      tone={rule ? RULE_TONES[rule.decision] : 'plain'}
                      text={rule ? say.decisions[rule.decision] : say.noMatch}
                    />
                    <code>{words.join(' ')}</code>
                  </li>
                ))}
              </ul>
            )}
          </>
        )}
      </div>
    </>
  );
}
