import type { Session } from '../../core/lifetimes.ts';
import type { SavedWorkspace } from '../../workspace/saved.ts';
import type { PersonMemory } from '../scripted-person.ts';

/** A thread between two turns: all that is needed to go on as if it had never stopped. */
export interface SavedThread {
  scenario: string;
  variant: string | null;
  session: Omit<Session, 'snapshot'>;
  workspace: SavedWorkspace;
  person: PersonMemory;
}
