import { Handle, Position, type NodeProps } from '@xyflow/react';
import { memo, useContext, type ReactNode } from 'react';
import type { BoxId } from '../../../analysis/diagrams.ts';
import { describeBox, diagramWords } from '../../../language/box-names.ts';
import { ENDINGS, type Ending, type State } from '../../../core/states.ts';
import { ActorIcon, EndingIcon, type Role } from '../../ui/icons.tsx';
import { useWords } from '../../words/words.ts';
import { LooksContext, type Looks } from './looks.ts';

const ROLES: Partial<Record<BoxId, Role>> = {
  queued: 'user',
  task: 'user',
  awaiting_approval: 'user',
  sampling: 'model',
  decide: 'model',
  executing: 'tool',
  act: 'tool',
  review: 'model',
  repair: 'model',
  confirm: 'user',
  decision: 'user',
};

const HANDLES = (
  <>
    <Handle type="target" position={Position.Top} isConnectable={false} />
    <Handle type="source" position={Position.Bottom} isConnectable={false} />
  </>
);

export function StateNode({ id }: NodeProps): ReactNode {
  const looks = useContext(LooksContext);
  if (!looks) return null;
  const node = id as BoxId;
  const { kind, byCode, codeSteps, asked } = looks;
  const gaps = asked.flatMap(({ from, solved }, at) => (from === node && !solved ? at + 1 : [])).join(', ');
  const [visits, current] = [looks.visits.get(node) ?? 0, node === looks.node ? looks.state : null];
  return <Box {...{ node, kind, byCode, codeSteps, gaps, visits, current }} />;
}

interface BoxProps extends Pick<Looks, 'kind' | 'byCode' | 'codeSteps'> {
  node: BoxId;
  visits: number;
  /** The state that the run is in, if this is its node. */
  current: State | null;
  /** The numbers of a question's missing edges that start here. */
  gaps: string;
}

const Box = memo(function Box({ node, visits, current, kind, gaps, byCode, codeSteps }: BoxProps): ReactNode {
  const w = useWords();
  // A box that stands for a group of states has room to say what they do.
  const group = kind !== 'full';
  const ending = ENDINGS.find((state) => state === (current ?? node));
  const isCode = byCode && ROLES[node] === 'model';
  const { name, meaning } = isCode ? w.terms.codeNode : describeBox(ending ?? node, w);
  // Code and the model share a box, which counts the visits of the one that it names.
  const count = isCode ? Math.min(visits, codeSteps) : visits - (ROLES[node] === 'model' ? codeSteps : 0);
  const role = isCode ? 'workflow' : (ROLES[node] ?? 'harness');
  // In a repair loop, only the model's two boxes hold an ordinary loop whose state is worth naming.
  const namesState =
    kind === 'simple' ||
    (kind === 'repair' && role === 'model' && current !== 'starting' && current !== 'verifying');
  const visited = visits > 0 ? [w.page.player.visits(visits, current !== null)] : [];
  return (
    <div
      className={`node role-${role}`}
      role="group"
      aria-roledescription={diagramWords(w.language).node}
      aria-label={w.outcomes.clauses([describeBox(node, w).name, ...visited])}
      title={meaning}
      data-node={node}
      data-ending={ending}
      data-group={group || undefined}
      data-visit={current ? 'current' : visits > 0 ? 'past' : 'never'}
    >
      {HANDLES}
      <Name name={name} ending={ending} actor={group ? role : undefined} />
      {group && !ending && <span className="node-meaning">{meaning}</span>}
      {namesState && current && !ending && !isCode && (
        <span className="node-state">{w.terms.nodes[current][0]}</span>
      )}
      {count > 1 && <span className="node-visits">×{count}</span>}
      {gaps && <span className="node-gaps">{gaps} → ?</span>}
    </div>
  );
});

const Name = memo(function Name(props: {
  name: string;
  ending?: Ending;
  actor?: Role | 'workflow';
}): ReactNode {
  const { name, ending, actor } = props;
  return (
    <span className="node-name">
      {ending ? <EndingIcon ending={ending} /> : actor && <ActorIcon actor={actor} />}
      {name}
    </span>
  );
});
