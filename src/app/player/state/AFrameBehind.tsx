import { useEffect, useState, type ReactNode } from 'react';
import { afterPaint } from '../../ui/paint.ts';
import { SceneContext, useScene } from './scene.ts';

/**
 * What is inside follows a move only once the rest has been painted, so that a press is answered sooner.
 * A run's first event, more of its events and another run all show at once.
 */
export function AFrameBehind({ children }: { children: ReactNode }): ReactNode {
  const scene = useScene();
  const [painted, setPainted] = useState(scene);
  useEffect(() => afterPaint(() => setPainted(scene)), [scene]);
  const onlyMoved =
    painted.run === scene.run && painted.notes === scene.notes && painted.view.event && !painted.arriving;
  return <SceneContext value={onlyMoved ? painted : scene}>{children}</SceneContext>;
}
