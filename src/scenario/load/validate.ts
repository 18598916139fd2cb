import type { z } from 'zod';
import { quote, type Problem } from '../problem.ts';
import { scenarioFile, type WrittenScenario } from '../schema/scenario.ts';
import { descend, placeInside, placeOf, toData, type KeyPath, type Tree } from './yaml/tree.ts';
import { QUOTE_IT } from './yaml/yaml-syntax.ts';

type Issue = z.core.$ZodIssue;

/** Holds a tree against the schema. Each complaint is put in words, on the line that caused it. */
export function validate(tree: Tree, problems: Problem[]): WrittenScenario | null {
  const result = scenarioFile.safeParse(toData(tree));
  if (result.success) return result.data;
  for (const issue of result.error.issues)
    for (const problem of explain(tree, issue, [])) problems.push(problem);
  return null;
}

function explain(tree: Tree, issue: Issue, parent: KeyPath): Problem[] {
  const path = [...parent, ...issue.path];
  const value = descend(tree, path);
  switch (issue.code) {
    case 'unrecognized_keys': {
      const remedies = issue.message.split('\n');
      return issue.keys.map((key, index) => ({
        ...placeOf(tree, [...path, key], 'key'),
        message: `Unknown key ${quote(key)}${path.length > 0 ? ` in ${label(path)}` : ''}. ${commaHint(tree, [...path, key]) ?? remedies[index]}`,
      }));
    }
    case 'invalid_key': {
      const [cause] = issue.issues;
      const fault = cause?.code === 'custom' ? cause.message : `must be ${cause?.message}.`;
      const message = `In ${label(path.slice(0, -1))}, the key ${quote(String(path.at(-1)))} ${fault} ${commaHint(tree, path) ?? ''}`;
      return [{ ...placeOf(tree, path, 'key'), message: message.trim() }];
    }
    case 'custom': {
      const offset: unknown = issue.params?.offset;
      return typeof offset === 'number' && value?.kind === 'scalar'
        ? [{ ...placeInside(value, offset), message: issue.message }]
        : [{ ...placeOf(tree, path), message: `${label(path)} ${issue.message}` }];
    }
    default: {
      const meant = issue.code === 'invalid_union' ? intendedForm(issue.errors, value) : undefined;
      if (meant !== undefined) return meant.flatMap((inner) => explain(tree, inner, path));
      return [{ ...placeOf(tree, path), message: mismatch(tree, path, issue.message) }];
    }
  }
}

/** Of the forms that a value may take, the complaints about the one that the author was writing. */
function intendedForm(forms: readonly Issue[][], value: Tree | undefined): Issue[] | undefined {
  const isAnotherKind = ({ code, path }: Issue): boolean =>
    path.length === 0 && (code === 'invalid_type' || (code === 'invalid_value' && value?.kind !== 'scalar'));
  const fitting = forms.filter((issues) => !issues.some(isAnotherKind));
  return fitting.find((issues) => issues.every(({ code }) => code !== 'invalid_key')) ?? fitting[0];
}

function mismatch(tree: Tree, path: KeyPath, expected: string): string {
  // A lone value that stands for a list has no index in the file.
  const value = descend(tree, path) ?? (path.at(-1) === 0 ? descend(tree, path.slice(0, -1)) : undefined);
  const subject = label(path);
  if (value === undefined) return `${subject} is missing. Add it: ${expected}.`;
  if (value.kind !== 'scalar') {
    const hint = /^(?:text|the file's text|a command)/.test(expected)
      ? ` If its brackets or colon are part of the text, ${QUOTE_IT.toLowerCase()}`
      : '';
    return `${subject} must be ${expected}, but it is a ${value.kind}.${hint}`;
  }
  if (value.text !== null) return `${subject} must be ${expected}, but it is ${quote(value.text)}.`;
  return `${subject} has no value. ${commaHint(tree, path) ?? `It must be ${expected}.`}`;
}

/** In `{ en: Well, done }` the comma ends the text, and the rest turns up as a key without a value. */
function commaHint(tree: Tree, path: KeyPath): string | null {
  const value = descend(tree, path);
  const isBareKey =
    value?.kind === 'scalar' && value.text === null && value.at === placeOf(tree, path, 'key');
  return isBareKey ? 'Inside `{ }` a comma ends a value: put text that holds one in quotes.' : null;
}

/** The last keys of a path are enough, since the message also has a line. */
function label(path: KeyPath): string {
  if (path.length === 0) return 'The scenario';
  if (typeof path.at(-1) === 'number') return `this item of ${label(path.slice(0, -1))}`;
  return quote(path.slice(path.findLastIndex((key) => typeof key === 'number') + 1).join('.'));
}
