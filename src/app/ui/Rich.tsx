import type { ReactNode } from 'react';
import { piecesOf } from '../../language/rich.ts';
import { InlineCode } from './InlineCode.tsx';

/** A sentence with its commands and paths set as code. Nothing in it is ever read as markup. */
export function Rich({ children }: { children: string }): ReactNode {
  return piecesOf(children).map((piece, at) =>
    at % 2 === 1 ? <InlineCode key={at}>{piece}</InlineCode> : piece,
  );
}
