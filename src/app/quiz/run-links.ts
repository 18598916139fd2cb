import { createContext, use } from 'react';
import { carrying, playLink } from '../routing/route.ts';

/** On the review page the address carries no scenario, so a linked one's text is handed down from there. */
export const PackedContext = createContext<string | undefined>(undefined);

export function usePlayLink(): typeof playLink {
  const packed = use(PackedContext);
  return (run, at) => carrying(playLink(run, at), packed);
}
