// Records the answers in fixtures/recorded/everyday/ again, or only those in the files that are named.
// It needs bash 5.2, GNU tools, git 2.39, jq 1.6, ripgrep 13, tree 2, Node 20 and Python 3.13 on the path.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { runInRealShell } from './real-shell.mjs';

const FOLDER = 'fixtures/recorded/everyday';
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { files } = readJson('fixtures/recorded/shell-differences.json');
const named = process.argv.slice(2);

for (const path of named.length > 0 ? named : readdirSync(FOLDER).map((name) => `${FOLDER}/${name}`)) {
  const cases = readJson(path).map((entry) => ({ ...entry, ...runInRealShell(files, entry.shell) }));
  writeFileSync(path, `[\n${cases.map((entry) => JSON.stringify(entry)).join(',\n')}\n]\n`);
  console.log(`${path}: ${cases.length} lines`);
}
