import { savesData } from '../site/connection.ts';

/** Saves a copy of the course at a quiet moment. It ends once that attempt has. */
export async function keepForOffline(): Promise<void> {
  if (!savesData()) await (await import('./saving.ts')).saveWhenQuiet();
}
