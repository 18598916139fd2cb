import { byteLength, firstBytes } from './tokens.ts';
import { HOME, WORKSPACE_ROOT } from '../workspace-port.ts';

/** The most bytes loaded from all of a project's `AGENTS.md` files. The user's global one does not count. */
export const PROJECT_DOC_LIMIT = 32 * 1024;

export interface ProjectDoc {
  path: string;
  bytes: number;
  /** Fewer than `bytes` when the limit cut it. The model is not told. */
  keptBytes: number;
}

/** The person's own file, then one for each folder from the root down to `directory`. */
export function readAgentsChain(
  files: Readonly<Record<string, string>>,
  directory: string,
): { docs: ProjectDoc[]; text: string } {
  const inside = directory.startsWith(`${WORKSPACE_ROOT}/`) ? directory.slice(WORKSPACE_ROOT.length + 1) : '';
  const names = inside.split('/').filter(Boolean);
  const folders = [
    `${HOME}/.agents/`,
    '',
    ...names.map((_, depth) => `${names.slice(0, depth + 1).join('/')}/`),
  ];

  const docs: ProjectDoc[] = [];
  const sections: string[] = [];
  let room = PROJECT_DOC_LIMIT;
  for (const folder of folders) {
    const path = [`${folder}AGENTS.override.md`, `${folder}AGENTS.md`].find((name) => name in files);
    if (path === undefined) continue;
    const whole = files[path] ?? '';
    const personal = path.startsWith('/');
    const kept = personal ? whole : firstBytes(whole, Math.max(room, 0));
    if (!personal) room -= byteLength(whole);
    docs.push({ path, bytes: byteLength(whole), keptBytes: byteLength(kept) });
    if (kept !== '') sections.push(`# ${path}\n${kept}`);
  }
  return { docs, text: sections.join('\n') };
}
