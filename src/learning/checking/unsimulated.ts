/** Commands that fail only because Turnlab does not simulate them, so that the lesson shows something untrue. */
import { callStories } from '../../analysis/calls.ts';
import type { TurnEvent } from '../../core/events.ts';
import type { Places } from '../../scenario/load/yaml/places.ts';
import { mistake, type Mistake } from '../../scenario/mistake.ts';
import { problemAt, type Problem } from '../../scenario/problem.ts';
import type { Plan } from '../../scenario/scenario.ts';
import { unsupportedNoticesIn } from '../../workspace/shell/commands/unsupported.ts';
import { missingPrograms, type MissingProgram } from './missing-programs.ts';
import { writtenCommands, type WrittenCommand } from './written-commands.ts';

/** An author's comment on a command's line, or alone on the line above. */
const ON_PURPOSE = '# fails on purpose';

const NOT_FOUND = /^\S+: (?:line \d+: )?([^\s:]+): command not found$/gm;
const NO_MODULE = /^.*: No module named '?(\w+)'?$/gm;
const NO_PYTHON_FILE = /^\S*python3?: can't open file .*$/m;
const NO_SUCH_FILE = /^.*: No such file or directory$/m;

/** One thing that the simulation lacks. */
interface Gap {
  /** The line of output that shows it. */
  printed: string;
  found: Mistake;
}

/** Searches the output and the commands as written, since output may be redirected or a step not reached. */
export function unsimulated(
  plan: Plan,
  events: readonly TurnEvent[],
  places: Places,
  lines: readonly string[],
): Problem[] {
  const { outputs, forbidden, scriptNotFound, asked } = commandsRun(plan, events);
  const written = writtenCommands(places.plan(plan.variant));
  const unplaced = [...outputs.keys()]
    .filter((command) => !written.some((each) => each.command === command))
    .map((command): WrittenCommand => ({ command, place: places.text(command), expectsToSee: null }));
  const files = filesEverSeen(plan, events);
  // A line is no evidence if it was only printed from a file, such as a log that mentions a missing command.
  const isInAFile = (line: string): boolean => Object.values(plan.files).some((text) => text.includes(line));
  // A module of the project's own may be missing because the model has yet to write it, or in this run never does.
  const mentioned = [...Object.keys(files), ...lines].join('\n');
  const isOwnModule = (name: string): boolean => new RegExp(`\\b${name}(?:\\.py\\b|/)`).test(mentioned);

  return [...written, ...unplaced].flatMap(({ command, place, expectsToSee }) => {
    const [above = '', own = ''] = [lines[place.line - 2], lines[place.line - 1]];
    if (own.includes(ON_PURPOSE) || above.trim().startsWith(ON_PURPOSE)) return [];
    const output = outputs.get(command) ?? '';
    const isReal = (line: string): boolean => !isInAFile(line) && !command.includes(line);
    const missing = [
      ...(forbidden.has(command) && !outputs.has(command) ? [] : missingPrograms(command, files)),
      ...[...output.matchAll(NOT_FOUND)]
        .filter(([line]) => isReal(line))
        .map(([, name = '']) => ({ name, startedBy: null })),
    ];
    const gaps = [
      ...missing
        .filter(({ name }, at) => missing.findIndex((each) => each.name === name) === at)
        .map(missingProgramGap),
      ...[...output.matchAll(NO_MODULE)]
        .filter(([line, name = '']) => isReal(line) && !isOwnModule(name))
        .slice(0, 1)
        .map(([printed, name = '']) => ({ printed, found: mistake('packageNotSimulated', { name }) })),
      ...unsupportedNoticesIn(output).filter(isReal).slice(0, 1).map(missingFeatureGap),
    ];
    const complaint = scriptNotFound.get(command);
    if (gaps.length === 0 && complaint) gaps.push(missingScriptGap(complaint));
    // The usual remedy, another command, would make a recording untrue.
    const isReply = plan.recorded && asked.has(command);
    return gaps
      .filter(({ printed }) => expectsToSee === null || !printed.includes(expectsToSee))
      .map(({ printed, found }) => problemAt(place, isReply ? mistake('recordedGap', { printed }) : found));
  });
}

function missingProgramGap(program: MissingProgram): Gap {
  return {
    printed: `bash: line 1: ${program.name}: command not found`,
    found: mistake('programNotSimulated', program),
  };
}

const missingScriptGap = (printed: string): Gap => ({
  printed,
  found: mistake('scriptNotFound', { printed }),
});
const missingFeatureGap = (printed: string): Gap => ({
  printed,
  found: mistake('featureNotSimulated', { printed }),
});

interface CommandsRun {
  /** All that each command line printed. */
  outputs: Map<string, string>;
  /** Those that the model gave to the shell. */
  asked: Set<string>;
  /** Those that the harness would not run, whatever a learner answers. */
  forbidden: Set<string>;
  /** Those whose last run found no file to start, with the error message of the shell or of Python. */
  scriptNotFound: Map<string, string | undefined>;
}

function commandsRun({ tools }: Plan, events: readonly TurnEvent[]): CommandsRun {
  const [outputs, forbidden, asked] = [new Map<string, string>(), new Set<string>(), new Set<string>()];
  const scriptNotFound: CommandsRun['scriptNotFound'] = new Map();
  const add = (command: string, output: string, exitCode: number | null): void => {
    outputs.set(command.trim(), `${outputs.get(command.trim()) ?? ''}${output}\n`);
    if (exitCode !== null)
      scriptNotFound.set(
        command.trim(),
        (exitCode === 127 ? NO_SUCH_FILE : NO_PYTHON_FILE).exec(output)?.[0],
      );
  };
  for (const { call, attempts, result } of callStories(events).values()) {
    const command =
      call.action.kind === 'shell' ? call.action.command : tools.find(({ name }) => name === call.tool)?.run;
    if (command === undefined) continue;
    if (call.action.kind === 'shell') asked.add(command.trim());
    if (result?.status === 'forbidden') forbidden.add(command.trim());
    // What the sandbox blocked would be blocked on a real machine too.
    for (const {
      result: { status, stdout, stderr, exitCode },
    } of attempts)
      add(command, status === 'sandbox_blocked' ? '' : `${stdout}\n${stderr}`, exitCode);
  }
  for (const { command, stdout, stderr, exitCode } of events.filter(
    (event) => event.type === 'hook_finished',
  ))
    add(command, `${stdout}\n${stderr}`, exitCode);
  for (const event of events)
    if (event.type === 'checks_finished')
      // At the start, a check may rightly lack the script that the model is to write.
      for (const { command, output, exitCode } of event.results)
        add(command, output, event.purpose === 'baseline' ? null : exitCode);
  return { outputs, forbidden, scriptNotFound, asked };
}

/** The starting files, those that checks bring along, and those that the run made. */
function filesEverSeen({ files, turns }: Plan, events: readonly TurnEvent[]): Record<string, string> {
  const brought = turns
    .flatMap(({ done }) => done.checks ?? [])
    .flatMap((check) => Object.entries(check.files));
  const made = events
    .flatMap((event) => (event.type === 'tool_finished' ? event.changes : []))
    .map(({ path, after }) => [path, after] as const);
  return { ...Object.fromEntries([...brought, ...made].map(([path, text]) => [path, text ?? ''])), ...files };
}
