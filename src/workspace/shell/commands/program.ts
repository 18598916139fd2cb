import type { JAVASCRIPT_PROGRAMS, PYTHON_PROGRAMS } from '../../command-names.ts';
import { toBytes } from '../../files/bytes.ts';
import { portPath } from '../../files/paths.ts';
import { programPath } from '../../files/system.ts';
import { COST } from '../../machine.ts';
import { NetworkError, parseAddress } from '../../network.ts';
import type { Output, Process } from '../../program.ts';
import { commandForScript } from '../shebang.ts';
import { stdinText, type CommandCall, type Command } from './command.ts';

/** A command that runs in the JavaScript sandbox, which loads when it is first needed. */
export function javaScriptProgram(name: (typeof JAVASCRIPT_PROGRAMS)[number]): Command {
  return async (call) => {
    call.machine.spend(COST.program);
    const { runProgram } = await call.machine.load(import('../../runtimes/javascript/programs.ts'));
    return runProgram(name, processOf(call));
  };
}

/** A command that runs in the Python sandbox, which also loads when it is first needed. */
export function pythonProgram(name: (typeof PYTHON_PROGRAMS)[number]): Command {
  return async (call) => {
    const { machine, files } = call;
    const installed = files.find(programPath(name));
    if (installed?.kind === 'file' && !installed.system) return runStandIn(call, programPath(name));
    machine.spend(COST.program);
    const { runProgram } = await machine.load(import('../../runtimes/python/programs.ts'));
    const load = <Loaded>(loading: Promise<Loaded>): Promise<Loaded> => machine.load(loading);
    return runProgram(name, { ...processOf(call), files, input: call.stdin(), load, clock: machine.clock });
  };
}

/** A scenario may keep a script of its own where we put a program, and that script is what it means. */
function runStandIn({ args, cwd, env, files, shell, stdin }: CommandCall, path: string): Promise<Output> {
  const parameters = ['bash', ...commandForScript(files.readText(path)), path, ...args];
  return shell.run({ source: '"$@"', parameters, cwd, env, stdin: stdin() });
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
    fetch: (request, timeLimit = Infinity) => {
      const address = parseAddress(request.url);
      if (!address) throw new NetworkError('ENOTFOUND', request.url);
      const { takes, ...response } = machine.network.request(address, request);
      machine.clock.sleep(Math.min(takes, timeLimit));
      if (takes > timeLimit) throw new NetworkError('ETIMEDOUT', address.host);
      return response;
    },
    shell: async (source, { stdin = '', timeLimit, ...place } = {}) => {
      const script = { source, cwd: place.cwd ?? cwd, env: place.env ?? env, stdin: toBytes(stdin) };
      if (timeLimit === undefined) return call.shell.run(script);
      const { value, cutShort } = await machine.clock.within(timeLimit, () => call.shell.run(script));
      return { ...value, cutShort };
    },
  };
}
