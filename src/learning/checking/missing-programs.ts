/** Finds the programs that a command line would start and the workspace lacks, without running it. */
import { fileNameOf } from '../../core/paths.ts';
import { scriptsRunBy, type Files } from '../../core/tools/called-scripts.ts';
import { segmentsOf } from '../../core/tools/command-line.ts';
import { replaceHeredocs } from '../../core/tools/heredocs.ts';
import { LIBRARY_COMMANDS, OWN_COMMANDS, PROGRAMS } from '../../workspace/command-names.ts';

export interface MissingProgram {
  name: string;
  /** The npm script or the file that starts it, unless the line itself does. */
  startedBy: string | null;
}

const BASH_WORDS =
  'bg break builtin caller cd command compgen complete compopt continue coproc declare dirs disown enable eval ' +
  'exec exit export fg for function getopts hash help jobs kill let local logout mapfile popd pushd read ' +
  'readarray readonly return select set shift shopt source suspend test times trap type typeset ulimit umask unset wait';
const KNOWN = new Set<string>([...LIBRARY_COMMANDS, ...OWN_COMMANDS, ...PROGRAMS, ...BASH_WORDS.split(' ')]);

const LAUNCHERS = /^(?:(?:\w+\+?=\S*|env|time|exec|nohup|xargs|timeout \d\S*) )*/;
const PROGRAM_NAME = /^[a-z][\w.+-]*$/i;
const DEFINITION = /([\w-]+) *\(\)|(?:function|alias) ([\w-]+)/g;

/** It follows npm scripts and shell scripts. It may miss a program, but should never name one wrongly. */
export function missingPrograms(command: string, files: Files): MissingProgram[] {
  const scripts = new Map<string | null, string>([[null, command]]);
  const started: MissingProgram[] = [];
  for (const [startedBy, script] of scripts)
    for (const simple of simpleCommands(script)) {
      started.push({ name: simple.split(' ')[0] ?? '', startedBy });
      for (const [name, text] of scriptsRunBy(simple, files)) scripts.set(name, text);
    }
  const defined = [...scripts.values()].flatMap((script) => [...script.matchAll(DEFINITION)].flat());
  // Any file of that name may be on the `PATH` by then.
  const supplied = new Set([...defined, ...Object.keys(files).map(fileNameOf)]);
  return started.filter(({ name }) => PROGRAM_NAME.test(name) && !KNOWN.has(name) && !supplied.has(name));
}

const QUOTED_OR_COMMENT = /"(?:[^"\\]|\\[^])*"|'[^']*'|\\[^]|(?<!\S)#.*/g;
const SUBSTITUTION = /\$\(([^()]*)\)/g;
/** Syntax in which the rough split would take a plain word for a command. */
const MISLEADING = /[=$<>@?*+!(]\(|\[\[|\bcase\b|`|\$\{[^}]*[\s|&;]/;

function simpleCommands(script: string): string[] {
  const inner: string[] = [];
  // Quoted text is dropped, since a program's name is rarely quoted. The script of `bash -c` is read separately.
  const outer = replaceHeredocs(script, () => '<<EOF')
    .replace(QUOTED_OR_COMMENT, (text: string, at: number, whole: string) => {
      if (whole.slice(Math.max(0, at - 6), at) === 'sh -c ') inner.push(text.slice(1, -1));
      return text.startsWith('#') || text === '\\\n' ? ' ' : '$_';
    })
    .replace(SUBSTITUTION, (_, body: string) => (inner.push(body), '$_'));
  if (MISLEADING.test(outer)) return [];
  return [
    ...segmentsOf(outer).map(({ words }) => `${words.join(' ')} `.replace(LAUNCHERS, '').trim()),
    ...inner.flatMap(simpleCommands),
  ];
}
