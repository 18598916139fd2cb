import { useState, type ReactNode } from 'react';
import type { Prediction } from '../../../learning/answers.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { isUnanswered, type Posed } from '../state/predictions.ts';
import { useScene } from '../state/scene.ts';

const PredictionForm = onDemand(async () => (await import('./PredictionForm.tsx')).PredictionForm);

interface PredictionCardProps {
  posed: Posed;
  prediction: Prediction;
  /** Shown in place of the question, if the learner had answered it before the cursor arrived here. */
  children: ReactNode;
}

export function PredictionCard({ posed, prediction, children }: PredictionCardProps): ReactNode {
  const { scenario } = useScene();
  const [open] = useState(() => isUnanswered(scenario, posed));
  return open ? <PredictionForm posed={posed} prediction={prediction} /> : children;
}
