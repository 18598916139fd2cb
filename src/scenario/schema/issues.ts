/** How the schema passes a code and its parameters through zod's issues, for `validate` to read back. */
import type { z } from 'zod';
import type { ParamsOf } from '../../language/coded.ts';
import type { Expectation, Flaw, Mistake } from '../mistake.ts';

/** Options for a type or a check. zod keeps only a string from them, so the data travels as JSON. */
export function expecting<Code extends Expectation['code']>(
  code: Code,
  ...[params]: ParamsOf<Extract<Expectation, { code: Code }>>
): Expecting {
  return { error: JSON.stringify({ code, params: params ?? {} }) };
}

export interface Expecting {
  error: string;
}

/** Options for parsing. They replace zod's own English wherever the schema does not use `expecting`. */
export const PARSE_OPTIONS = { error: (): string => expecting('valid').error };

export const expectationIn = ({ message }: z.core.$ZodIssue): Expectation =>
  JSON.parse(message) as Expectation;

/** What a refinement found: a flaw of the whole value, or a mistake at an offset inside its text. */
export type Refined = { flaw: Flaw } | { offset: number; mistake: Mistake };

/** The argument of `addIssue`. */
export const customIssue = (params: Refined): { code: 'custom'; params: Refined } => ({
  code: 'custom',
  params,
});

/** The options of `refine`. */
export const otherwise = (flaw: Flaw): { params: Refined } => ({ params: { flaw } });

export const refinedIn = ({ params }: z.core.$ZodIssueCustom): Refined => params as Refined;

/** For a map with fixed keys, which names them all when it meets another, so that one can be suggested. */
export const knownKeysIn = ({ message }: z.core.$ZodIssueUnrecognizedKeys): string[] =>
  JSON.parse(message) as string[];

export function expectingKeys(known: readonly string[]): { error: z.core.$ZodErrorMap } {
  const { error } = expecting('keys', { examples: known.slice(0, 6) });
  return { error: ({ code }) => (code === 'unrecognized_keys' ? JSON.stringify(known) : error) };
}
