/** Ids are chosen by authors who cannot see each other's, so two scenarios may have the same one. */
import { allLanguages, type Text } from '../core/text.ts';

/** The id that the template has. It says nothing about which scenario is meant. */
export const TEMPLATE_ID = 'my-scenario';

export interface Identity {
  id: string;
  /** Absent from a record that was made without it. */
  title?: Text;
  /** It came in a link, so no site vouches that its id is its own. */
  linked?: boolean;
}

/** True if they agree in any language, so that adding a translation changes nothing. */
export const sameText = (a: Text, b: Text): boolean =>
  allLanguages(a).some((words) => allLanguages(b).includes(words));

/**
 * A site's own scenario is identified by its id alone, so that its title can be reworded. One from a link, or
 * with the template's id, must match in title too.
 */
export function isSameScenario(a: Identity, b: Identity): boolean {
  if (a.id !== b.id) return false;
  if (a.title === undefined || b.title === undefined || sameText(a.title, b.title)) return true;
  return !a.linked && !b.linked && a.id !== TEMPLATE_ID;
}

/** In a course these two would share a file, even where only the case differs. */
export const idsCollide = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
