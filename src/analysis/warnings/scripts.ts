/** Tells a script that can fail from one that only prints, where the log shows its text. */
import { bareCommand, scriptOf, segmentsOf, type Segment } from '../../core/tools/command-line.ts';
import type { KnownFiles } from './known-files.ts';

const PRINTS = /^(?:echo|printf|cat|true|:|exit 0|set|cd|sleep|export|tee|head|tail)(?: |$)/;
const INLINE = /^(?:node|tsx|python[\d.]*|ruby)(?: -\S+)*? (?:-[cep]|--eval|--print) ([^]*)/;
const PACKAGE_SCRIPT = /^(?:npm|pnpm|yarn)(?: -\S+)* (?:run(?:-script)? (?:-\S+ )*)?([\w:-]+)/;
/** Scripts call scripts, and may call themselves. */
const DEEPEST = 4;

/** `false` also where the text of what it runs is not known. */
export function onlyPrints(segment: Segment, files: KnownFiles, depth = 0): boolean {
  const command = bareCommand(segment);
  if (PRINTS.test(command)) return true;
  const inline = INLINE.exec(command)?.[1];
  if (inline !== undefined) return !canFail(inline);
  const scriptName = PACKAGE_SCRIPT.exec(command)?.[1];
  const path = scriptName === undefined ? scriptOf(command)?.path : 'package.json';
  const text = path === undefined ? undefined : files.textOf(path);
  if (path === undefined || text === undefined || depth === DEEPEST) return false;
  if (/\.(?:[cm]?[jt]s|py|rb)$/.test(path) || /^#!.*(?:node|python)/.test(text)) return !canFail(text);
  const line = scriptName === undefined ? text : packageScript(text, scriptName);
  return line !== undefined && lineOnlyPrints(line, files, depth + 1);
}

export const lineOnlyPrints = (line: string, files: KnownFiles, depth = 0): boolean =>
  segmentsOf(line).every((segment) => onlyPrints(segment, files, depth));

export function packageScript(manifest: string, name: string): string | undefined {
  const entry = new RegExp(`"${name === 't' ? 'test' : name}"\\s*:\\s*"((?:[^"\\\\]|\\\\.)*)"`);
  return entry.exec(manifest)?.[1]?.replace(/\\(.)/g, '$1');
}

const TEXT_AND_COMMENTS = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\/\/.*|#.*/g;
const WAYS_TO_FAIL =
  /\b(?:assert|expect\b|throw\b|raise\b|exit(?:Code|\b(?!\(0?\)))|pytest|unittest|doctest|subprocess|system\(|exec|spawn|main\(|(?:test|it)\()/i;
const LOADS_A_RUNNER = /\b(?:import|from|require)\b.{0,60}\b(?:test|vitest|jest|mocha|assert)/;

function canFail(code: string): boolean {
  return LOADS_A_RUNNER.test(code) || WAYS_TO_FAIL.test(code.replace(TEXT_AND_COMMENTS, ''));
}
