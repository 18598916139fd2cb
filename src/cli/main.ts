#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import type { ExportFlags } from './export.ts';
import type { InspectFlags } from './inspect.ts';
import type { NewFlags } from './new.ts';
import { EXIT, ignoreClosedPipes } from './output.ts';
import type { RunFlags } from './run.ts';

function wholeNumber(least: number, most: number, remedy: string): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(remedy);
  };
}

const program = new Command('turnlab')
  .description("Plays a coding agent's turn. Only the model is scripted: everything else really runs.")
  .version(manifest.version)
  .showHelpAfterError('Add --help to see what is accepted.')
  .exitOverride();

// Each command loads its own code, so that none waits for the others'.
program
  .command('run')
  .description('run scenarios, and print what happens')
  .argument('<path...>', 'scenario files, folders that hold them, or ids of bundled ones')
  .option('--variant <id>', 'play this variant')
  .option(
    '--set <key=value>',
    'change a key of the file, as in budgets.time=90s; repeatable',
    (value: string, earlier: string[] | undefined) => [...(earlier ?? []), value],
  )
  .addOption(new Option('--json', 'print the events as JSON Lines').conflicts('summary'))
  .option('--summary', 'print one line of JSON for each scenario')
  .option(
    '--turns <n>',
    'stop after this many turns',
    wholeNumber(1, Infinity, 'Give a whole number, 1 or more.'),
  )
  .option('--save <file>', "write the thread's record to this file")
  .addOption(new Option('--resume <file>', 'play the remaining turns from a saved thread').conflicts('fork'))
  .option('--fork <file>', 'the same, as a new thread')
  .action(async (paths: string[], flags: RunFlags) => {
    process.exitCode = await (await import('./run.ts')).run(paths, flags);
  });

program
  .command('check')
  .description('validate scenarios, and play every variant against its `expect`')
  .argument('<path...>', 'scenario files, folders that hold them, or ids of bundled ones')
  .action(async (paths: string[]) => {
    process.exitCode = await (await import('./check.ts')).check(paths);
  });

program
  .command('serve')
  .description('serve the site on 127.0.0.1')
  .argument('[path...]', 'scenarios to offer in place of the bundled ones, read again on every reload')
  .option(
    '--port <n>',
    'the port, or 0 for any free one (default: 4710 if it is free)',
    wholeNumber(0, 65_535, 'Give a port from 0 to 65535.'),
  )
  .action(async (paths: string[], { port }: { port?: number }) => {
    process.exitCode = await (await import('./serve.ts')).serve(paths, port);
  });

program
  .command('inspect')
  .description("read other agents' transcripts: Codex, Claude Code, OpenHands, ATIF or chat messages")
  .argument('<file...>', 'transcripts, or - for standard input')
  .addOption(new Option('--json', 'print the events as JSON Lines').conflicts('summary'))
  .option('--summary', 'print one line of JSON for each file')
  .option('--strict', 'exit 1 if there is a warning')
  .addOption(
    new Option('--only <kind>', 'list only these steps')
      .choices(['all', 'messages', 'calls', 'failures', 'tests', 'edits', 'warnings'])
      .default('all'),
  )
  .option('--search <words>', 'list only the steps that hold these words')
  .action(async (paths: string[], flags: InspectFlags) => {
    process.exitCode = await (await import('./inspect.ts')).inspect(paths, flags);
  });

const language = (meaning: string): Option =>
  new Option('--lang <code>', meaning).choices(['en', 'zh']).default('en');

program
  .command('new')
  .description('start a scenario, from the template or from another')
  .argument('[path]', 'the folder to make, or a .yaml file (default: my-scenario, with a random id)')
  .option('--from <path>', 'copy this scenario: a path, or the id of a bundled one')
  .addOption(language('the language of the template'))
  .action(async (path: string | undefined, flags: NewFlags) => {
    process.exitCode = (await import('./new.ts')).create(path, flags);
  });

program
  .command('export')
  .description('pack scenarios for a class, in the order given')
  .argument('<path...>', 'scenario files, folders that hold them, or ids of bundled ones')
  .addOption(
    new Option(
      '-f, --format <format>',
      'what to make (default: by the ending of --out, or else html)',
    ).choices(['html', 'site', 'scorm', 'gift', 'worksheet', 'yaml', 'link', 'embed', 'qr']),
  )
  .option('-o, --out <path>', 'where to write it (default: a name in this folder)')
  .option('--title <text>', 'the title of the course')
  .addOption(language('the language of a worksheet or a GIFT file'))
  .option('--site <address>', 'for link, embed and qr: where students reach Turnlab')
  .option('--force', 'replace what is already there')
  .action(async (paths: string[], flags: ExportFlags) => {
    process.exitCode = await (await import('./export.ts')).exportScenarios(paths, flags);
  });

ignoreClosedPipes();
// The process ends by itself, never through `process.exit`, which would cut off output still in a pipe.
program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
});
