/** Makes the argument parser, which knows only English, speak the chosen language. */
import { parseArgs } from 'node:util';
import { Command, InvalidArgumentError, Option } from 'commander';
import stringWidth from 'string-width';
import { cliHelp } from '../language/en/cli-help.ts';
import { ENGLISH, findLanguage, LANGUAGES, translated, type Language } from '../language/registry.ts';
import { complain } from './output.ts';
import type { CliWords } from './words.ts';

export type HelpWords = typeof cliHelp;

export const helpWords = translated(
  cliHelp,
  import.meta.glob('../language/*/cli-help.ts', { eager: true, import: 'cliHelp' }),
);

/** Read ahead of the parser, whose help needs it. The parser then refuses a tag that is not known. */
export function chosenLanguage(): Language {
  const { values } = parseArgs({ options: { lang: { type: 'string' } }, strict: false });
  return findLanguage(values.lang) ?? ENGLISH;
}

/** The parser gives the parts of a mistake only inside its message. */
const MISTAKES: Record<keyof HelpWords['mistakes'], RegExp> = {
  missingArgument: /^error: missing required argument '(.*)'$/s,
  missingValue: /^error: option '([^']*)' argument missing$/s,
  missingOption: /^error: required option '([^']*)' not specified$/s,
  conflict: /^error: option '([^']*)' cannot be used with option '(.*)'$/s,
  unknownOption: /^error: unknown option '(.*)'$/s,
  unknownCommand: /^error: unknown command '(.*)'$/s,
  tooMany: /^error: too many arguments for '(.*)'\. Expected (\d+) arguments? but got (\d+)\.$/s,
  badValue: /^error: option '([^']*)' argument '(.*)' is invalid\. (.*)$/s,
};

function mistakeLines(message: string, w: CliWords): string[] {
  const say = helpWords(w.language);
  const [mistake = '', suggested] = message.trimEnd().split(/\n\(Did you mean (?:one of )?(.*)\?\)$/);
  for (const kind of Object.keys(MISTAKES) as (keyof typeof MISTAKES)[]) {
    const [found, first = '', second = '', third = ''] = MISTAKES[kind].exec(mistake) ?? [];
    if (found === undefined) continue;
    const line = w.cli.error(say.mistakes[kind](first, second, third));
    return suggested ? [line, say.didYouMean(suggested.split(', '))] : [line];
  }
  return message.trimEnd().split('\n');
}

/** Its subcommands inherit all of this. */
export function programIn(name: string, version: string, w: CliWords): Command {
  const say = helpWords(w.language);
  const titles: Record<string, string> = say.titles;
  return new Command(name)
    .version(version, '-V, --version', say.version)
    .addOption(choiceOption('--lang <code>', say.lang, LANGUAGES, say, findLanguage).default(ENGLISH))
    .helpOption('-h, --help', say.help)
    .helpCommand('help [command]', say.help)
    .showHelpAfterError(say.seeHelp)
    .configureOutput({ outputError: (message) => mistakeLines(message, w).forEach(complain) })
    .configureHelp({
      showGlobalOptions: true,
      displayWidth: stringWidth,
      styleTitle: (title) => titles[title] ?? title,
      optionDescription: ({ description, argChoices, defaultValue }) =>
        argChoices ? say.choices(description, argChoices, defaultValue as string | undefined) : description,
    })
    .exitOverride();
}

export function choiceOption(
  flags: string,
  meaning: string,
  choices: readonly string[],
  say: HelpWords,
  find = (text: string): string | undefined => choices.find((choice) => choice === text),
): Option {
  return new Option(flags, meaning).choices(choices).argParser((text: string) => {
    const chosen = find(text);
    if (chosen === undefined) throw new InvalidArgumentError(say.allowed(choices));
    return chosen;
  });
}

export function wholeNumber(least: number, most: number, remedy: string): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(remedy);
  };
}
