import type { z } from 'zod';
import { MOST_LISTED, type ValuePath } from '../../language/quoting.ts';
import { flaw, mistake, type Expectation, type Mistake } from '../mistake.ts';
import { problemAt, type Problem } from '../problem.ts';
import { expectationIn, knownKeysIn, PARSE_OPTIONS, refinedIn } from '../schema/issues.ts';
import { scenarioFile, type WrittenScenario } from '../schema/scenario.ts';
import { nearest, suggest } from '../spelling.ts';
import { descend, placeInside, placeOf, toData, type Tree } from './yaml/tree.ts';

type Issue = z.core.$ZodIssue;

/** Checks a tree against the schema. Each of zod's issues becomes a problem on the line that caused it. */
export function validate(tree: Tree, problems: Problem[]): WrittenScenario | null {
  const result = scenarioFile.safeParse(toData(tree), PARSE_OPTIONS);
  if (result.success) return result.data;
  for (const issue of result.error.issues)
    for (const problem of explain(tree, issue, [])) problems.push(problem);
  return null;
}

function explain(tree: Tree, issue: Issue, parent: ValuePath): Problem[] {
  const path = [...parent, ...issue.path.filter((key) => typeof key !== 'symbol')];
  const value = descend(tree, path);
  switch (issue.code) {
    case 'unrecognized_keys': {
      const known = knownKeysIn(issue);
      return issue.keys.map((key) => {
        const [afterComma, suggestion] = [isAfterComma(tree, [...path, key]), suggest(key, known)];
        return problemAt(
          placeOf(tree, [...path, key], 'key'),
          mistake('unknownKey', { path, key, afterComma, suggestion }),
        );
      });
    }
    case 'invalid_key': {
      const [cause = issue] = issue.issues;
      const refined = cause.code === 'custom' ? refinedIn(cause) : null;
      const found = mistake('badKey', {
        path: path.slice(0, -1),
        key: String(path.at(-1)),
        afterComma: isAfterComma(tree, path),
        flaw:
          refined && 'flaw' in refined ? refined.flaw : flaw('mustBe', { expected: expectationIn(cause) }),
      });
      return [problemAt(placeOf(tree, path, 'key'), found)];
    }
    case 'custom': {
      const refined = refinedIn(issue);
      if ('flaw' in refined)
        return [problemAt(placeOf(tree, path), mistake('badValue', { path, ...refined }))];
      const place = value?.kind === 'scalar' ? placeInside(value, refined.offset) : placeOf(tree, path);
      return [problemAt(place, refined.mistake)];
    }
    default: {
      const meant = issue.code === 'invalid_union' ? intendedForm(issue.errors, value) : undefined;
      if (meant !== undefined) return meant.flatMap((inner) => explain(tree, inner, path));
      return [problemAt(placeOf(tree, path), mismatch(tree, path, expectationIn(issue)))];
    }
  }
}

/** A value may have several forms. This picks the issues of the form that the author was writing. */
function intendedForm(forms: readonly Issue[][], value: Tree | undefined): Issue[] | undefined {
  const isAnotherKind = ({ code, path }: Issue): boolean =>
    path.length === 0 && (code === 'invalid_type' || (code === 'invalid_value' && value?.kind !== 'scalar'));
  const fitting = forms.filter((issues) => !issues.some(isAnotherKind));
  return fitting.find((issues) => issues.every(({ code }) => code !== 'invalid_key')) ?? fitting[0];
}

/** Where one of these is expected, a list or a map is often text with a bracket or a colon in it. */
const TEXTUAL = new Set<Expectation['code']>([
  'text',
  'translatedText',
  'translatedTextOrList',
  'textOrList',
  'fileText',
  'check',
  'validator',
  'finalMessage',
  'page',
  'hostPages',
  'skill',
]);

function mismatch(tree: Tree, path: ValuePath, expected: Expectation): Mistake {
  // A lone value that stands for a list has no index in the file.
  const value = descend(tree, path) ?? (path.at(-1) === 0 ? descend(tree, path.slice(0, -1)) : undefined);
  if (value === undefined) return mistake('missingKey', { path, expected });
  if (value.kind !== 'scalar')
    return mistake('wrongKind', { path, expected, found: value.kind, mayBeText: TEXTUAL.has(expected.code) });
  if (value.text === null)
    return mistake('noValue', { path, expected, afterComma: isAfterComma(tree, path) });
  // A long list of words is cut short in the message, so the one that was meant may not be in it.
  const words = expected.code === 'oneOf' ? expected.params.words : [];
  const meant = words.length > MOST_LISTED ? nearest(value.text, words) : null;
  const written = value.text;
  return mistake('badValue', {
    path,
    flaw: meant ? flaw('misspeltWord', { written, meant }) : flaw('mustBeButIs', { expected, written }),
  });
}

/** Whether the key has neither a colon nor a value, as `done` has in `{ en: Well, done }`. */
function isAfterComma(tree: Tree, path: ValuePath): boolean {
  const value = descend(tree, path);
  return value?.kind === 'scalar' && value.text === null && value.at === placeOf(tree, path, 'key');
}
