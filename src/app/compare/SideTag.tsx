import type { ReactNode } from 'react';
import type { Side } from '../../analysis/compare/align.ts';

export const letterOf = (side: Side): string => side.toUpperCase();

/** Colours already stand for actors and endings, so the two runs are told apart by a letter. */
export function SideTag({ side }: { side: Side }): ReactNode {
  return (
    <span className="side-tag" data-side={side}>
      {letterOf(side)}
    </span>
  );
}
