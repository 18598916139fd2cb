import { Grid3x3 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { changedValues, valuesOf, WHAT_IF_KEYS, withWhatIfs } from '../../../scenario/what-if.ts';
import { mapLink } from '../../route.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { useWords } from '../../words/words.ts';
import { rerun } from '../runs.ts';
import { useScene } from '../scene.ts';
import { WhatIfFields } from './WhatIfFields.tsx';

export function WhatIfDialog({ onClose }: { onClose(): void }): ReactNode {
  const { whatIf: say, runs } = useWords().steering;
  const { scenario, plan, run, view } = useScene();
  const turn = view.event?.turn ?? 1;
  const [values, setValues] = useState(() => valuesOf(plan, turn));
  const otherTurns = run.whatIfs.filter((whatIf) => whatIf.turn !== turn);
  const written = scenario.plans.find(({ variant }) => variant === run.variant) ?? plan;
  const original = valuesOf(withWhatIfs(written, otherTurns), turn);
  const keys = WHAT_IF_KEYS.filter((key) => key !== 'rounds' || plan.turns[turn - 1]?.repair);

  return (
    <Dialog title={say.button} onClose={onClose}>
      <form
        className="steering"
        onSubmit={(event) => {
          event.preventDefault();
          const changed = changedValues(original, values, turn);
          const toEnd = event.nativeEvent.submitter?.dataset.toEnd !== undefined;
          if (changed && rerun([...otherTurns, ...changed], turn, toEnd)) onClose();
        }}
      >
        <p className="hint">{say.intro}</p>
        <WhatIfFields keys={keys} original={original} values={values} onChange={setValues} />
        <div className="row pinned">
          <button className="button primary" data-to-end>
            {say.runToEnd}
          </button>
          <button className="button">{say.run}</button>
          <a className="button quiet" href={mapLink(run)}>
            <Grid3x3 />
            {runs.map}
          </a>
        </div>
      </form>
    </Dialog>
  );
}
