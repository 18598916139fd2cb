// Runs the parts of `npm test`. Those that keep only one core busy run side by side.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Stages run in turn. The lanes of a stage run at once, and the scripts of a lane in turn. */
const STAGES = [
  [['lint', 'types', 'test:python'], ['build']],
  [['test:unit'], ['test:scenarios', 'test:install']],
  [['test:browser']],
];

/** The build comes before every test, so a test need not make one of its own. */
const env = { ...process.env, TURNLAB_BUILT: '1' };

/** Resolves to the script that failed, if one did. A lane that is not `live` prints each script's output whole. */
async function runLane(scripts, live) {
  for (const script of scripts) {
    const child = spawn(`npm run ${script}`, { shell: true, env, stdio: live ? 'inherit' : 'pipe' });
    const output = [];
    for (const stream of [child.stdout, child.stderr]) stream?.on('data', (data) => output.push(data));
    const [status] = await once(child, 'close');
    process.stdout.write(Buffer.concat(output));
    if (status !== 0) return [script];
  }
  return [];
}

for (const lanes of STAGES) {
  const failed = (await Promise.all(lanes.map((lane, at) => runLane(lane, at === 0)))).flat();
  if (failed.length === 0) continue;
  console.error(`Failed: ${failed.map((script) => `npm run ${script}`).join(', ')}`);
  process.exitCode = 1;
  break;
}
