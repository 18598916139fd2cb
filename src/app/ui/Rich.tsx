import type { ReactNode } from 'react';
import { piecesOf } from '../../language/rich.ts';

/** A sentence with its commands and paths set as code. Nothing in it is ever read as markup. */
export function Rich({ children }: { children: string }): ReactNode {
  return piecesOf(children).map((piece, at) => (at % 2 === 1 ? <code key={at}>{piece}</code> : piece));
}
