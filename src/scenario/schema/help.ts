/** Ties each key of the format to its help in the language files. */
import type { z } from 'zod';
import type { schemaHelp } from '../../language/en/schema-help.ts';
import type { settingsHelp } from '../../language/en/settings-help.ts';

/** One language's help, by section and key. */
export type Help = typeof schemaHelp & { settings: typeof settingsHelp };

export type HelpSection = keyof Help;

/** A key that has no help in its section does not compile. */
export type Explained<Name extends HelpSection, Shape> = Shape &
  Record<Exclude<keyof Shape, keyof Help[Name]>, never>;

/** Gives each key the description `SECTION.KEY`, which `helpAt` later replaces with words. */
export function withHelp<Name extends HelpSection, Shape extends Record<string, z.ZodType>>(
  section: Name,
  shape: Explained<Name, Shape>,
): Shape {
  const entries = Object.entries(shape).map(([key, value]) => [key, value.describe(`${section}.${key}`)]);
  return Object.fromEntries(entries) as Shape;
}

export function helpAt(
  description: string,
  help: Readonly<Record<string, Readonly<Record<string, string>>>>,
): string | undefined {
  const [section = '', key = ''] = description.split('.');
  return help[section]?.[key];
}
