import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWords } from '../words/words.ts';

interface MoveProps<Item> {
  list: readonly Item[];
  at: number;
  locked?: boolean;
  onChange(list: Item[]): void;
}

/** Moves one item of a list up or down, which needs no dragging. */
export function MoveButtons<Item>({ list, at, locked = false, onChange }: MoveProps<Item>): ReactNode {
  const say = useWords().course.quiz;
  return [-1, 1].map((by) => {
    const [mine, other] = [list[at], list[at + by]];
    return (
      <button
        key={by}
        className="icon-button"
        aria-label={(by < 0 ? say.up : say.down)(at + 1)}
        aria-disabled={!other || locked}
        onClick={() => mine && other && !locked && onChange(list.with(at, other).with(at + by, mine))}
      >
        {by < 0 ? <ArrowUp /> : <ArrowDown />}
      </button>
    );
  });
}
