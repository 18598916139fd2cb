import type { ReactNode } from 'react';
import { LAYER_OF, type Decision } from '../../../core/policy/permissions.ts';
import type { RuleDecision } from '../../../core/policy/rules.ts';
import type { Tone } from '../../ui/Badge.tsx';
import { Rich } from '../../ui/Rich.tsx';
import { useWords } from '../../words/words.ts';
import { decisionPhrase } from '../../../language/narrator/phrases.ts';

export const RULE_TONES: Record<RuleDecision, Tone> = { allow: 'good', prompt: 'warn', forbidden: 'bad' };
const VERDICT_TONES: Record<Decision['verdict'], Tone> = { run: 'good', ask: 'warn', refuse: 'bad' };

export function DecisionLine({ decision }: { decision: Decision }): ReactNode {
  const w = useWords();
  return (
    <p className={`callout tone-${VERDICT_TONES[decision.verdict]}`}>
      <strong>{w.terms.layers[LAYER_OF[decision.because]]}</strong> <Rich>{decisionPhrase(decision, w)}</Rich>
    </p>
  );
}
