import type { Unfinished } from '../../learning/course.ts';
import type { CatalogEntry } from '../../scenario/catalog.ts';
import { labLink, playLink, quizLink, recapLink } from '../routing/route.ts';

/** A lesson opens on the first run of its path, which need not be the scenario as written. */
export const startLink = ({ id, path, lab }: CatalogEntry): string =>
  lab ? labLink(id) : playLink({ scenario: id, variant: path?.[0]?.[0] ?? null });

export function continueLink(unfinished: Unfinished): string {
  const { id, path } = unfinished.entry;
  if (unfinished.left === 'run') return playLink({ scenario: id, variant: unfinished.variant });
  if (unfinished.left === 'lab') return labLink(id);
  return path ? recapLink(id) : quizLink(id);
}
