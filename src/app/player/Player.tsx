import { useEffect, type ReactNode } from 'react';
import { endsTask } from '../../analysis/children.ts';
import { withRun } from '../../learning/progress.ts';
import { downloadAhead } from '../engine/download.ts';
import { noteOpenLesson } from '../storage/guide.ts';
import { changeProgress } from '../storage/progress.ts';
import { keepFocus } from '../ui/keep-focus.ts';
import { useScrollToTop } from '../ui/new-page.ts';
import { Markdown } from '../ui/Speech.tsx';
import { useTitle } from '../ui/useTitle.ts';
import { useWords } from '../words/words.ts';
import { Controls } from './controls/Controls.tsx';
import { DiagramCard } from './diagram/DiagramCard.tsx';
import { Canvas } from './diagram/Diagram.tsx';
import { Explanation } from './cards/Explanation.tsx';
import { Meters } from './cards/Meters.tsx';
import { Opening } from './guide/Opening.tsx';
import { useAtOpening } from './guide/path.ts';
import { preloadExtras } from './on-demand.ts';
import { Tabs } from './panels/Tabs.tsx';
import './player.css';
import './guide/guide.css';
import { AFrameBehind } from './state/AFrameBehind.tsx';
import { SceneContext, useSceneAtCursor, type Scene } from './state/scene.ts';
import { usePlayer } from './state/store.ts';
import './steering/steering.css';
import { SteeringControls } from './steering/SteeringControls.tsx';
import { StepStrip } from './controls/StepStrip.tsx';
import { TitleBar } from './controls/TitleBar.tsx';
import { useSeatInSight } from './cards/useSeatInSight.ts';

/** Created once, so that the buttons are not rendered again each time the cursor moves. */
const CONTROLS = (
  <Controls>
    <SteeringControls />
  </Controls>
);

const TABS = (
  <AFrameBehind>
    <Tabs />
  </AFrameBehind>
);

export function Player({ scenario, plan, run }: Pick<Scene, 'scenario' | 'plan' | 'run'>): ReactNode {
  const title = useWords().text(scenario.title);
  const scene = useSceneAtCursor(scenario, plan, run);
  useSeatInSight(scene);
  useTitle(title);
  const { event } = scene.view;
  // A lab's run is only a demonstration.
  const finished = endsTask(event) && event.turn === plan.turns.length && !scene.own && !scenario.lab;
  useEffect(() => {
    if (finished) changeProgress((progress) => withRun(progress, scenario, plan.variant));
  }, [finished, scenario, plan]);
  const computed = usePlayer(({ status }) => status !== 'running');
  useEffect(() => {
    if (computed) void downloadAhead(preloadExtras);
  }, [computed]);
  const begun = Boolean(event);
  useEffect(() => {
    if (begun && !scenario.linked) noteOpenLesson(scenario.id);
  }, [begun, scenario]);
  // If it came only when a report needed it, the report would grow after the log had scrolled.
  useEffect(() => {
    if (plan.recorded) Markdown.preload();
  }, [plan.recorded]);
  const opening = useAtOpening(scene) ? scenario.lesson : undefined;
  useEffect(() => {
    if (opening) Canvas.preload();
  }, [opening]);
  useScrollToTop(plan.variant);

  return (
    <SceneContext value={scene}>
      <div ref={keepFocus} className="player" data-guided={scenario.lesson && true}>
        <TitleBar scenario={scenario} plan={plan} run={run} own={scene.own} turn={event?.turn ?? 1} />
        <StepStrip />
        <div className="stage">
          {opening ? <Opening lesson={opening} /> : <DiagramCard />}
          <Explanation />
          <Meters />
        </div>
        {TABS}
      </div>
      {CONTROLS}
    </SceneContext>
  );
}
