#!/usr/bin/env node
import { CommanderError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import type { ExportFlags } from './export.ts';
import type { GradeFlags } from './grade/grade.ts';
import type { InspectFlags } from './inspect.ts';
import type { NewFlags } from './new.ts';
import { EXIT, ignoreClosedPipes } from './output.ts';
import type { RecordFlags } from './record/record.ts';
import type { RunFlags } from './run.ts';
import { choiceOption, chosenLanguage, helpWords, programIn, wholeNumber } from './usage.ts';
import { loadCliWords, type CliWords } from './words.ts';

const FILTERS = ['all', 'messages', 'calls', 'failures', 'tests', 'edits', 'warnings'];
const TEMPLATES = ['javascript', 'python', 'lab'];
const FORMATS = ['html', 'site', 'scorm', 'gift', 'worksheet', 'yaml', 'link', 'embed', 'qr'];

async function main(w: CliWords): Promise<void> {
  const say = helpWords(w.language);
  const program = programIn('turnlab', manifest.version, w).description(say.about);

  // Each command loads its own code, so that none waits for the others'.
  program
    .command('run')
    .description(say.run.about)
    .argument('<path...>', say.paths)
    .option('--variant <id>', say.run.variant)
    .option('--set <key=value>', say.run.set, (value: string, earlier: string[] | undefined) => [
      ...(earlier ?? []),
      value,
    ])
    .addOption(new Option('--json', say.json).conflicts('summary'))
    .option('--summary', say.run.summary)
    .option('--turns <n>', say.run.turns, wholeNumber(1, Infinity, say.run.badTurns))
    .option('--save <file>', say.run.save)
    .addOption(new Option('--resume <file>', say.run.resume).conflicts('fork'))
    .option('--fork <file>', say.run.fork)
    .action(async (paths: string[], flags: RunFlags) => {
      process.exitCode = await (await import('./run.ts')).run(paths, flags, w);
    });

  program
    .command('check')
    .description(say.check.about)
    .argument('<path...>', say.paths)
    .action(async (paths: string[]) => {
      process.exitCode = await (await import('./check.ts')).check(paths, w);
    });

  program
    .command('serve')
    .description(say.serve.about)
    .argument('[path...]', say.serve.paths)
    .option('--port <n>', say.serve.port, wholeNumber(0, 65_535, say.serve.badPort))
    .action(async (paths: string[], { port }: { port?: number }) => {
      process.exitCode = await (await import('./serve.ts')).serve(paths, port, w);
    });

  program
    .command('inspect')
    .description(say.inspect.about)
    .argument('<file...>', say.inspect.files)
    .addOption(new Option('--json', say.json).conflicts('summary'))
    .option('--summary', say.inspect.summary)
    .option('--strict', say.inspect.strict)
    .addOption(choiceOption('--only <kind>', say.inspect.only, FILTERS, say).default('all'))
    .option('--search <words>', say.inspect.search)
    .action(async (paths: string[], flags: InspectFlags) => {
      process.exitCode = await (await import('./inspect.ts')).inspect(paths, flags, w);
    });

  program
    .command('new')
    .description(say.new.about)
    .argument('[path]', say.new.path)
    .addOption(choiceOption('--template <name>', say.new.template, TEMPLATES, say).conflicts('from'))
    .option('--from <path>', say.new.from)
    .option('--task <text>', say.new.task)
    .action(async (path: string | undefined, flags: NewFlags) => {
      process.exitCode = await (await import('./new.ts')).create(path, flags, w);
    });

  program
    .command('record')
    .description(say.record.about)
    .argument('<path>', say.record.path)
    .requiredOption('--url <address>', say.record.url)
    .requiredOption('--model <name>', say.record.model)
    .requiredOption('-o, --out <file>', say.record.out)
    .option('--runs <n>', say.record.runs, wholeNumber(1, 100, say.record.badRuns))
    .option('--timeout <seconds>', say.record.timeout, wholeNumber(1, 300, say.record.badTimeout))
    .option('--force', say.record.force)
    .action(async (path: string, flags: RecordFlags) => {
      process.exitCode = await (await import('./record/record.ts')).record(path, flags, w);
    });

  program
    .command('export')
    .description(say.export.about)
    .argument('<path...>', say.paths)
    .addOption(choiceOption('-f, --format <format>', say.export.format, FORMATS, say))
    .option('-o, --out <path>', say.export.out)
    .option('--title <text>', say.export.title)
    .option('--site <address>', say.export.site)
    .option('--force', say.export.force)
    .action(async (paths: string[], flags: ExportFlags) => {
      process.exitCode = await (await import('./export.ts')).exportScenarios(paths, flags, w);
    });

  program
    .command('grade')
    .description(say.grade.about)
    .argument('<lab>', say.grade.lab)
    .argument('<submission...>', say.grade.submissions)
    .option('--json', say.grade.json)
    .option('--csv <file>', say.grade.csv)
    .option('--seed <text>', say.grade.seed)
    .action(async (lab: string, paths: string[], flags: GradeFlags) => {
      process.exitCode = await (await import('./grade/grade.ts')).grade(lab, paths, flags, w);
    });

  await program.parseAsync();
}

ignoreClosedPipes();
// The process ends by itself, never through `process.exit`, which would cut off output still in a pipe.
loadCliWords(chosenLanguage())
  .then(main)
  .catch((error: unknown) => {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  });
