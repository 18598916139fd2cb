/** Turns the files that went into a build into the text of its `licenses.txt`. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { LIBRARY_PATCHES } from '../engine.ts';
import { QUICKJS_CHANGES, QUICKJS_PACKAGE } from '../guest-bundles.ts';
import { CPYTHON_WASM, pythonNotices } from './python.ts';
import { APACHE, SUPPLIED, type Licence } from './supplied.ts';
import { markedIn, unmarkedIn } from './vendored.ts';

interface Manifest {
  name: string;
  version: string;
  license?: string;
}

const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const OWN_LICENCE = /^(?:licen[cs]e|copying)/i;
const OTHER_NOTICE = /^(?:notice|third.?party)/i;
/** Only a helper of Vite's own is bundled, and none of the tools that Vite is built with. */
const VITE_TOOLS = /# Licenses of bundled dependencies\n(?=.*Vite artifact)[^]*/;
const RULE = `\n\n${'='.repeat(78)}\n`;

/** Throws if anything that is bundled has no licence text. */
export function licenceNotices(root: string, files: Iterable<string>): string {
  const headingsByText = new Map<string, Set<string>>();
  const add = (heading: string, { kind, text }: Licence): void => {
    // The Apache licence asks for a copy of itself, and some packages only point to it.
    const whole =
      kind === 'Apache-2.0' && !text.includes('TERMS AND CONDITIONS') ? `${text}\n\n${APACHE}` : text;
    headingsByText.set(whole, (headingsByText.get(whole) ?? new Set<string>()).add(heading));
  };
  const all = new Set(files);
  // It lies in just-bash's folder, but is none of that project's work.
  const python = all.delete(CPYTHON_WASM) ? pythonLicences() : '';
  for (const [folder, bundled] of byPackage(all)) {
    const { name, version } = manifestIn(folder);
    const licence = licenceOf(name, folder);
    add(`${name} ${version} (${licence.kind})${changesTo(name, bundled)}`, licence);
    for (const inner of new Set([...unmarkedIn(name, version), ...bundled.flatMap(markedIn)])) {
      const its = licenceOf(inner, findPackage(inner, folder));
      add(`${inner} (${its.kind}), inside ${name}`, its);
    }
  }
  const notices = [...headingsByText].map(
    ([text, headings]) => `${[...headings].toSorted().join('\n')}\n\n${text}`,
  );
  const own = `Turnlab\n\n${textsIn(root, OWN_LICENCE)}\n\nThis copy of Turnlab includes the following works of others.`;
  return `${[own, ...notices.toSorted()].join(RULE)}\n${python}`;
}

/** What Python adds to the end of a list. */
export function pythonLicences(): string {
  const { name, version } = manifestIn(PACKAGE_FOLDER.exec(CPYTHON_WASM.replaceAll('\\', '/'))?.[0] ?? '');
  // It throws if the package has changed since someone read what it holds.
  unmarkedIn(name, version);
  return `${RULE.slice(1)}${pythonNotices().join(RULE)}\n`;
}

function byPackage(files: Iterable<string>): Map<string, string[]> {
  const packages = new Map<string, string[]>();
  for (const file of new Set(files)) {
    const folder = PACKAGE_FOLDER.exec(file.replaceAll('\\', '/'))?.[0];
    if (folder !== undefined) packages.set(folder, [...(packages.get(folder) ?? []), file]);
  }
  return packages;
}

function licenceOf(name: string, folder: string | null): Licence {
  const own = folder === null ? '' : textsIn(folder, OWN_LICENCE);
  if (folder !== null && own !== '') {
    const text = `${own.replace(VITE_TOOLS, '')}\n\n${textsIn(folder, OTHER_NOTICE)}`.trim();
    return { kind: manifestIn(folder).license ?? 'see below', text };
  }
  const supplied = SUPPLIED[name];
  if (supplied) return supplied;
  throw new Error(
    `${name} is bundled, but no licence text of it is installed. Add the one that its project publishes to build/licences/supplied.ts.`,
  );
}

function changesTo(name: string, files: readonly string[]): string {
  const patch = LIBRARY_PATCHES.find(({ file }) =>
    files.some((each) => each.replaceAll('\\', '/').endsWith(file)),
  );
  const changes = name === QUICKJS_PACKAGE ? QUICKJS_CHANGES : patch?.changes;
  return changes === undefined ? '' : `\nChanged by Turnlab's authors: ${changes}`;
}

const manifestIn = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;

function findPackage(name: string, from: string): string | null {
  const folder = join(from, 'node_modules', name);
  if (existsSync(join(folder, 'package.json'))) return folder;
  return dirname(from) === from ? null : findPackage(name, dirname(from));
}

function textsIn(folder: string, named: RegExp): string {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && named.test(entry.name))
    .map(({ name }) => readFileSync(join(folder, name), 'utf8').replaceAll('\r', '').trim())
    .join('\n\n');
}
