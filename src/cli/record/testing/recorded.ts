import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { folderWith } from '../../testing/folders.ts';
import { loadCliWords } from '../../words.ts';
import { record } from '../record.ts';

export const KEY = 'key-for-a-test-0123';

export const GREETING = `# A lesson of mine.
version: 1
id: greeting
task: The greeting is misspelt.
files: { greeting.txt: "helo\\n" } # One word.
done:
  checks: [grep -qx hello greeting.txt]
model:
  - final: Done.
`;

export const FIX = 'echo hello > greeting.txt';

/** Runs the command in this process. `files` is a scenario's text, a folder's files, or `{ folder }`. */
export async function recorded(files, flags, { key = KEY, language = 'en', path = 's.yaml' } = {}) {
  const folder = files.folder ?? folderWith(typeof files === 'string' ? { 's.yaml': files } : files);
  const out = join(folder, flags.out ?? 'out.yaml');
  vi.stubEnv('OPENAI_API_KEY', key);
  onTestFinished(() => void vi.unstubAllEnvs());
  const spies = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, 'write').mockReturnValue(true),
  );
  const status = await record(
    join(folder, path),
    { model: 'tiny', ...flags, out },
    await loadCliWords(language),
  );
  const [stdout, stderr] = spies.map((spy) => spy.mock.calls.join(''));
  for (const spy of spies) spy.mockRestore();
  return {
    status,
    stdout,
    stderr,
    folder,
    text: existsSync(out) && statSync(out).isFile() ? readFileSync(out, 'utf8') : null,
  };
}
