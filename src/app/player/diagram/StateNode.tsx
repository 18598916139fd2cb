import { Handle, Position, type Node, type NodeProps } from '@xyflow/react';
import type { ReactNode } from 'react';
import { ENDINGS, type State } from '../../../core/states.ts';
import { ActorIcon, EndingIcon, type Role } from '../../ui/icons.tsx';
import { useWords } from '../../words/words.ts';
import type { NodeId } from './layout.ts';

export type StateNodeType = Node<
  {
    visits: number;
    /** The state that the run is in, if this is its node. */
    current: State | null;
    /** It stands for a group of states, and has room to say what they do. */
    group: boolean;
  },
  'state'
>;

const ROLES: Partial<Record<NodeId, Role>> = {
  queued: 'user',
  task: 'user',
  awaiting_approval: 'user',
  sampling: 'model',
  decide: 'model',
  executing: 'tool',
  act: 'tool',
};

export function StateNode({ id, data: { visits, current, group } }: NodeProps<StateNodeType>): ReactNode {
  const w = useWords();
  const node = id as NodeId;
  const ending = ENDINGS.find((state) => state === (current ?? node));
  const [name, meaning] = w.terms.nodes[ending ?? node];
  const role = ROLES[node] ?? 'harness';
  return (
    <div
      className={`node role-${role}`}
      title={meaning}
      data-node={node}
      data-ending={ending}
      data-group={group || undefined}
      data-visit={current ? 'current' : visits > 0 ? 'past' : 'never'}
    >
      <Handle type="target" position={Position.Top} isConnectable={false} />
      <span className="node-name">
        {ending ? <EndingIcon ending={ending} /> : group && <ActorIcon actor={role} />}
        {name}
      </span>
      {group && !ending && <span className="node-meaning">{meaning}</span>}
      {group && current && !ending && <span className="node-state">{w.terms.nodes[current][0]}</span>}
      {visits > 1 && <span className="node-visits">×{visits}</span>}
      <Handle type="source" position={Position.Bottom} isConnectable={false} />
    </div>
  );
}
