// Holds `turnlab inspect` against a folder of public transcripts, whose manifest.json gives their counts.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';

/** Any other file must raise none. */
const WARNINGS = {
  'mini-v1-assertion-flipped.json': ['weakened_test'],
  'mini-v1-repeated-call.json': ['repeated_call'],
  'all-item-types.jsonl': ['unsupported_claim', 'stale_evidence'],
};

const [folder] = process.argv.slice(2);
const { files } = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
const paths = files.map(({ path }) => join(folder, path));
const summaries = execFileSync(process.execPath, ['dist/cli/turnlab.js', 'inspect', '--summary', ...paths], {
  encoding: 'utf8',
  maxBuffer: Infinity,
  stdio: 'pipe',
})
  .trimEnd()
  .split('\n');

const wrong = files.filter(({ path, toolCalls, explicitErrors }, at) => {
  const { format, calls, warnings } = JSON.parse(summaries[at]);
  const failed = calls.filter(({ status }) => status !== 'ok' && status !== 'unknown');
  const found = [format, calls.length, failed.length, warnings];
  const expected = [dirname(path), toolCalls, explicitErrors, WARNINGS[basename(path)] ?? []];
  if (isDeepStrictEqual(found, expected)) return false;
  console.error(`${path}: expected ${JSON.stringify(expected)}, found ${JSON.stringify(found)}`);
  return true;
});
console.log(`${files.length - wrong.length} of ${files.length} public transcripts match their manifest.`);
process.exitCode = wrong.length > 0 ? 1 : 0;
