import type { CommandShape } from '../../core/workspace-port.ts';
import { nameOf } from '../files/paths.ts';
import { internals, type ScriptNode, type SimpleCommandNode, type WordNode } from './internals.ts';
import { literalText } from './words.ts';

const DEEPEST_SCRIPT = 16;

export function inspectCommand(command: string): CommandShape {
  const script = tryParse(command);
  return { parts: script && plainParts(script), commands: commandsIn(script, 0) };
}

function tryParse(source: string): ScriptNode | null {
  try {
    return internals.parse(source);
  } catch {
    return null;
  }
}

function plainParts(script: ScriptNode): string[][] | null {
  const parts: string[][] = [];
  for (const statement of script.statements) {
    if (statement.background || statement.deferredError) return null;
    for (const pipeline of statement.pipelines) {
      if (pipeline.negated || pipeline.timed || pipeline.pipeStderr?.includes(true)) return null;
      for (const command of pipeline.commands) {
        if (command.type !== 'SimpleCommand' || command.assignments.length + command.redirections.length > 0)
          return null;
        const words = wordsOf(command).map(literalText);
        if (words.length === 0 || !words.every((word) => word !== null)) return null;
        parts.push(words);
      }
    }
  }
  return parts;
}

function commandsIn(script: ScriptNode | null, depth: number): string[][] {
  return simpleCommands(script)
    .map((command) => wordsOf(command).map(spelling))
    .filter((words) => words.length > 0)
    .flatMap((words) => {
      const inner = innerSource(words);
      if (inner === undefined || depth === DEEPEST_SCRIPT) return [words];
      return [words, ...commandsIn(tryParse(inner), depth + 1)];
    });
}

/** Every simple command under a node, whatever holds it: a loop, a substitution, a here-document. */
function simpleCommands(node: unknown, found: SimpleCommandNode[] = []): SimpleCommandNode[] {
  if (typeof node !== 'object' || node === null) return found;
  if ('type' in node && node.type === 'SimpleCommand') found.push(node as SimpleCommandNode);
  for (const child of Object.values(node)) simpleCommands(child, found);
  return found;
}

/** The script in `eval …`, `trap … SIGNAL` or `bash -c …`, even behind `env`, `xargs` or the like. */
function innerSource(words: string[]): string | undefined {
  if (words[0] === 'eval') return words.slice(1).join(' ');
  if (words[0] === 'trap') return words.length > 2 ? words[words[1] === '--' ? 2 : 1] : undefined;
  const shell = words.findIndex((word) => /^(ba|z|da)?sh$/.test(nameOf(word)));
  const flag = words.findIndex((word, index) => index > shell && /^-[a-z]*c[a-z]*$/.test(word));
  return shell >= 0 && flag >= 0 ? words.slice(flag + 1).find((word) => !word.startsWith('-')) : undefined;
}

function wordsOf(command: SimpleCommandNode): WordNode[] {
  return command.name ? [command.name, ...command.args] : [];
}

/** A word without its quotes. What only running would tell is left in outline. */
function spelling(word: Pick<WordNode, 'parts'>): string {
  return word.parts
    .map((part) => {
      if (part.type === 'DoubleQuoted') return spelling(part);
      if (part.type === 'ParameterExpansion') return `$${part.parameter}`;
      if (part.type === 'Glob') return part.pattern;
      if (part.type === 'TildeExpansion') return `~${part.user ?? ''}`;
      return literalText({ parts: [part] }) ?? '$(…)';
    })
    .join('');
}
