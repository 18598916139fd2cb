import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWords } from '../words/words.ts';
import './move-buttons.css';

interface MoveProps<Item> {
  list: readonly Item[];
  at: number;
  locked?: boolean;
  onChange(list: Item[]): void;
}

/**
 * The item that was moved last. The second click of a double click lands on the row that took its place, and
 * should move this item again.
 */
let lastMoved: unknown;

function moved<Item>(list: readonly Item[], at: number, by: number, again: boolean): Item[] {
  const from = again ? list.findIndex((item) => item === lastMoved) : at;
  const [item, other] = [list[from], list[from + by]];
  lastMoved = item;
  return item && other ? list.with(from, other).with(from + by, item) : [...list];
}

/** Moves one item of a list up or down, which needs no dragging. */
export function MoveButtons<Item>({ list, at, locked = false, onChange }: MoveProps<Item>): ReactNode {
  const say = useWords().course.quiz;
  return [-1, 1].map((by) => (
    <button
      key={by}
      className="icon-button"
      aria-label={(by < 0 ? say.up : say.down)(at + 1)}
      aria-disabled={!list[at + by] || locked}
      onClick={({ detail }) => locked || onChange(moved(list, at, by, detail > 1))}
    >
      {by < 0 ? <ArrowUp /> : <ArrowDown />}
    </button>
  ));
}
