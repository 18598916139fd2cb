import { MessageSquare, Sparkles, Square } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import { useWords } from '../../words/words.ts';
import { Control } from '../controls/Controls.tsx';
import { head } from '../state/cursor.ts';
import { SayDialog } from '../on-demand.ts';
import { intervene } from '../state/runs.ts';
import { useScene, type Scene } from '../state/scene.ts';
import { showTab } from '../state/store.ts';

export function SteeringControls(): ReactNode {
  const { steerable, seat } = useScene();
  return <Buttons steerable={steerable} seat={seat} />;
}

const Buttons = memo(function Buttons({ steerable, seat }: Pick<Scene, 'steerable' | 'seat'>): ReactNode {
  const { page, steering } = useWords();
  const { controls: say } = page;
  const [saying, setSaying] = useState(false);
  const startSaying = (): void => {
    // Otherwise the run plays on while the learner types.
    head(null);
    setSaying(true);
  };
  const takeSeat = (): void => {
    if (seat === 'script') intervene({ kind: 'take_seat' });
    showTab('context');
  };

  return (
    <>
      <Control available={steerable} onClick={startSaying}>
        <MessageSquare />
        <span className="label">{say.say}</span>
      </Control>
      <Control className="take-seat" available={steerable} onClick={takeSeat}>
        <Sparkles />
        <span className="label">{steering.seat.take}</span>
      </Control>
      <Control className="danger" available={steerable} onClick={() => intervene({ kind: 'interrupt' })}>
        <Square fill="currentColor" />
        <span className="label">{say.interrupt}</span>
      </Control>
      {saying && <SayDialog onClose={() => setSaying(false)} />}
    </>
  );
});
