/** The names of the diagrams' boxes. They are downloaded with the diagram. */
import type { BoxId } from '../analysis/diagrams.ts';
import { diagram } from './en/diagram.ts';
import { translated } from './registry.ts';
import type { Words } from './words.ts';

export const diagramWords = translated(
  diagram,
  import.meta.glob('./*/diagram.ts', { eager: true, import: 'diagram' }),
);

export type Named = { name: string; meaning: string };

export function describeBox(box: BoxId, { terms: { nodes }, language }: Words): Named {
  const [name = box, meaning = ''] = { ...nodes, ending: nodes.end, ...diagramWords(language).boxes }[box];
  return { name, meaning };
}
