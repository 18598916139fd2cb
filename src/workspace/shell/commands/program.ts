import type { PROGRAMS } from '../../command-names.ts';
import { toBytes } from '../../files/bytes.ts';
import { portPath } from '../../files/paths.ts';
import { COST } from '../../machine.ts';
import { NetworkError, parseAddress } from '../../network.ts';
import type { Process } from '../../program.ts';
import { stdinText, type CommandCall, type Command } from './command.ts';

/** A command that runs in the JavaScript sandbox, which loads when it is first needed. */
export function program(name: (typeof PROGRAMS)[number]): Command {
  return async (call) => {
    call.machine.spend(COST.program);
    const { runProgram } = await call.machine.load(import('../../runtimes/javascript/programs.ts'));
    return runProgram(name, processOf(call));
  };
}

function processOf(call: CommandCall): Process {
  const { machine, args, cwd, env, files } = call;
  return {
    args,
    cwd,
    env,
    files,
    stdin: stdinText(call),
    now: () => machine.clock.now(),
    sleep: (milliseconds) => machine.clock.sleep(milliseconds),
    random: () => machine.random(),
    reportTests: (run) => void machine.testRuns.push({ run, root: files.root }),
    reportScript: (path, exitCode) => void machine.scripts.push({ file: portPath(path), exitCode }),
    computeLeft: () => machine.computeLeft,
    spend: (units) => machine.spend(units),
    outOfCompute: (limit) => machine.outOfCompute(limit),
    fetch: (url) => {
      const address = parseAddress(url);
      if (!address) throw new NetworkError('ENOTFOUND', url);
      const { status, body, takes } = machine.network.request(address);
      machine.clock.sleep(takes);
      return { status, body };
    },
    shell: (source, options = {}) =>
      call.shell.run({
        source,
        cwd: options.cwd ?? cwd,
        env: options.env ?? env,
        stdin: toBytes(options.stdin ?? ''),
      }),
  };
}
