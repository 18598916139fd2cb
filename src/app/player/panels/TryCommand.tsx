import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Decision } from '../../../core/policy/permissions.ts';
import type { Settings } from '../../../core/config/settings.ts';
import { parseRules } from '../../../scenario/rules/rules-file.ts';
import { askEngine } from '../../engine/engine.ts';
import { Badge } from '../../ui/Badge.tsx';
import { useTyped } from '../state/typed-text.ts';
import { RulesField } from '../steering/RulesField.tsx';
import { EscalateBox } from '../steering/Seat.tsx';
import { useActingWords } from '../steering/words.ts';
import { DecisionLine, RULE_TONES } from './DecisionLine.tsx';
import { VERBATIM } from '../../ui/verbatim.ts';

/** Milliseconds. */
const STALE_AFTER = 150;

/** Asks the same parser and the same function that decide in a run. */
export function TryCommand({ settings }: { settings: Settings }): ReactNode {
  const w = useActingWords();
  const say = w.panels.rules;
  const { trial } = w.acting;
  const [command, setCommand] = useTyped('trialCommand');
  const [ownRules, setOwnRules] = useTyped('trialRules');
  const [escalated, setEscalated] = useState(false);
  const own = useMemo(() => parseRules(ownRules), [ownRules]);
  const isRule = /^\s*prefix_rule\b/.test(command);
  const obstacle = isRule ? trial.isRule : own.problems.length > 0 ? trial.mendFirst : null;
  const askable = obstacle === null && command.trim() !== '';
  const [decision, setDecision] = useState<Decision | 'failed' | null>(null);
  useEffect(() => {
    let wanted = askable;
    const show = (answer: Decision | 'failed'): void => (wanted ? setDecision(answer) : undefined);
    const tried = { ...settings, rules: [...settings.rules, ...own.rules] };
    // The last verdict stays for a moment, so that typing does not flicker, but not while the engine is busy.
    const stale = setTimeout(() => setDecision(null), askable ? STALE_AFTER : 0);
    if (wanted) {
      void askEngine('decide', { command, escalated, settings: tried })
        .then(show, () => show('failed'))
        .finally(() => clearTimeout(stale));
    }
    return () => {
      wanted = false;
      clearTimeout(stale);
    };
  }, [askable, command, escalated, settings, own]);
  const shown = askable ? decision : null;

  return (
    <>
      <h3>{say.tryTitle}</h3>
      <input
        className="field command"
        type="text"
        aria-label={say.tryTitle}
        placeholder="git push && rm -rf build"
        {...VERBATIM}
        autoComplete="off"
        value={command}
        onChange={({ target }) => setCommand(target.value)}
      />
      <EscalateBox checked={escalated} onChange={setEscalated} />
      <div className="trial" aria-live="polite">
        {shown === null || shown === 'failed' ? (
          <p className="hint">{shown ? w.page.problems.download[1] : (obstacle ?? say.tryHint)}</p>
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
      <RulesField label={trial.ownRules} value={ownRules} onChange={setOwnRules} />
    </>
  );
}
