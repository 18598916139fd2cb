import type { Command as LibraryCommand, ExecResult, ResolvedCommandContext } from 'just-bash/browser';
import { JAVASCRIPT_PROGRAMS, PYTHON_PROGRAMS, type OWN_COMMANDS } from '../../command-names.ts';
import { toLatin1 } from '../../files/bytes.ts';
import { reasonOf } from '../../files/errors.ts';
import { joinPath } from '../../files/paths.ts';
import { OutOfCompute } from '../../limits.ts';
import { COST } from '../../machine.ts';
import { applyPatch } from '../../patch/apply.ts';
import { awk } from '../awk/awk.ts';
import { sed } from '../sed/sed.ts';
import type { ShellContext } from '../shell-context.ts';
import { bytesOf, holdsBytes, type ShellResult } from '../streams.ts';
import { cut, nl, uniq } from './columns.ts';
import { Failure, stdinText, type CommandCall, type Command } from './command.ts';
import { cp, ln, mv } from './copy.ts';
import { curl } from './curl.ts';
import { date } from './date.ts';
import { diff } from './diff.ts';
import { od, xxd } from './dump.ts';
import { base64, checksum } from './encodings.ts';
import { chmod, mkdir, realpath, rm, rmdir, tee, touch } from './files.ts';
import { find } from './find.ts';
import { du, tree } from './folders.ts';
import { grep } from './grep.ts';
import { id, nproc, uname, whoami } from './identity.ts';
import { ls } from './ls.ts';
import { patch } from './patch.ts';
import { bash, env, nohup, printenv, sleep, timeout } from './processes.ts';
import { javaScriptProgram, pythonProgram } from './program.ts';
import { seq } from './seq.ts';
import { asUnsupported } from './unsupported.ts';
import { rg } from './rg.ts';
import { basename, dirname, truncate, which } from './small-tools.ts';
import { sort } from './sort.ts';
import { column, comm, paste, tac } from './tables.ts';
import { cmp, headOrTail, wc } from './text.ts';
import { tr } from './tr.ts';
import { WRAPPED } from './wrapped.ts';
import { xargs } from './xargs.ts';

// prettier-ignore
const OWN: Record<(typeof OWN_COMMANDS)[number], Command> = {
  bash, chmod, cmp, cp, curl, diff, env, grep, id, ln, ls, mkdir, mv, nohup, nproc, patch, printenv, realpath,
  rg, rm, rmdir, sed, sleep, tee, timeout, touch, uname, wc, whoami, xargs,
  basename, cut, date, dirname, du, find, nl, od, seq, sort, tr, tree, truncate, uniq, which, xxd,
  base64, column, comm, paste, tac, md5sum: checksum, sha1sum: checksum, sha256sum: checksum, sha512sum: checksum, shasum: checksum,
  awk, sh: bash, egrep: grep, fgrep: grep, head: headOrTail, tail: headOrTail,
  apply_patch: (call) => applyPatch(call.machine, call.cwd, call.args[0] ?? stdinText(call)),
  jq: async (call) => (await call.machine.load(import('../jq/jq.ts'))).jq(call),
  git: async (call) => (await call.machine.load(import('../../git/git.ts'))).git(call),
};

const COMMANDS: [string, Command][] = [
  ...Object.entries({ ...WRAPPED, ...OWN }),
  ...JAVASCRIPT_PROGRAMS.map((name): [string, Command] => [name, javaScriptProgram(name)]),
  ...PYTHON_PROGRAMS.map((name): [string, Command] => [name, pythonProgram(name)]),
];

/** These commands may leave standard input unread, so they do not use up the input of an enclosing loop. */
const MAY_LEAVE_INPUT =
  /^(bash|sh|env|nohup|timeout|git|node|npm|npx|tsx|vitest|python3?|pytest|pip3?|head)$/;

/** Our commands, in the shape that just-bash takes. */
export function customCommands(shell: ShellContext): LibraryCommand[] {
  return COMMANDS.map(([name, command]) => ({
    name,
    execute: (args, context) => execute(command, createCall(shell, name, args, context)),
  }));
}

async function execute(command: Command, call: CommandCall): Promise<ShellResult> {
  call.machine.spend(COST.command);
  try {
    const { exitCode, stdout, stderr, combined } = await command(call);
    return typeof stdout === 'string'
      ? { exitCode, stdout, stderr, combined, stdoutKind: 'text' }
      : { exitCode, stdout: toLatin1(stdout), stderr, stdoutKind: 'bytes' };
  } catch (error) {
    if (error instanceof Error && error.name === 'ExecutionLimitError') throw error;
    if (error instanceof OutOfCompute) return { exitCode: 1, stdout: '', stderr: '' };
    const exitCode = error instanceof Failure ? error.exitCode : 1;
    return { exitCode, stdout: '', stderr: `${call.name}: ${reasonOf(error)}\n` };
  }
}

function createCall(
  shell: ShellContext,
  name: string,
  args: string[],
  context: ResolvedCommandContext,
): CommandCall {
  const { cwd } = context;
  const state = shell.running?.ctx.state;
  return {
    name,
    args,
    cwd,
    shell,
    env: { ...context.exportedEnv },
    machine: shell.machine,
    files: shell.machine.files,
    stdin: () => {
      const input = context.stdin as unknown as string;
      // Inside `while read`, a command that reads standard input takes the lines that are left.
      if (state?.groupStdin === input && !MAY_LEAVE_INPUT.test(name)) state.groupStdin = '';
      return bytesOf(input);
    },
    // An empty argument names nothing, rather than the current folder.
    path: (argument) =>
      argument === '' ? '/\0' : argument.startsWith('/') ? argument : joinPath(cwd, argument),
    library: async (given) => {
      const result: ExecResult | undefined = await context.origCommand?.(given);
      if (!result) throw new Failure('command not found', 127);
      return {
        exitCode: result.exitCode,
        stdout: holdsBytes(result) ? bytesOf(result.stdout) : result.stdout,
        stderr: asUnsupported(result.stderr),
      };
    },
  };
}
