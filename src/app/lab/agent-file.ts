import { decodeFile } from '../../decoding/text.ts';
import type { Agent } from '../../scenario/lab.ts';
import { LIMITS } from '../../scenario/limits.ts';
import { languageNamed } from '../../learning/labs/lab-work.ts';
import { bytesOf } from '../ui/picked-files.ts';

export type FileProblem = 'kind' | 'size' | 'unreadable';

/** An agent from the student's disk. Its name says which language it is in. */
export async function readAgentFile(file: File): Promise<Agent | FileProblem> {
  const language = languageNamed(/\.[cm]?(js|ts|py)$/.exec(file.name.toLowerCase())?.[1]);
  if (!language) return 'kind';
  if (file.size > LIMITS.agentBytes) return 'size';
  const bytes = await bytesOf(file).catch(() => null);
  const source = bytes && decodeFile(bytes).text;
  return source === null || source.includes('\0') ? 'unreadable' : { language, source };
}
