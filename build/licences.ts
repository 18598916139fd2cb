import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

interface Manifest {
  name: string;
  version: string;
  license?: string;
  dependencies?: Record<string, string>;
}

const LICENCES = 'licenses.txt';
const IMPORT = /^(?:import|export|\}) (?!type )(?:.*\bfrom )?'((?:@[\w.-]+\/)?\w[\w.-]*)[/']/gm;
const NOTICE = /^(?:licen[cs]e|copying|notice|thirdpartynotices)/i;
const RULE = `\n\n${'='.repeat(78)}\n`;

export function licences(): Plugin {
  let root = '';
  return {
    name: 'turnlab:licences',
    configResolved: (config) => void (root = config.root),
    generateBundle() {
      // With the mark, browsers read it as UTF-8 whatever the host says.
      this.emitFile({ type: 'asset', fileName: LICENCES, source: `\uFEFF${licenceNotices(root)}` });
    },
  };
}

/**
 * The notices of all that the source imports, and of all that those depend on. A bundler's own list
 * would miss what runs in workers and in the sandbox, and what a library has already bundled.
 */
export function licenceNotices(root: string): string {
  const packages = new Map<string, Manifest>();
  const add = (name: string, from: string): void => {
    const folder = findPackage(name, from);
    if (folder === null || packages.has(folder) || name.startsWith('@types/')) return;
    const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
    packages.set(folder, manifest);
    for (const dependency of Object.keys(manifest.dependencies ?? {})) add(dependency, folder);
  };
  for (const name of importedPackages(join(root, 'src'))) add(name, root);

  const namesByText = new Map<string, Set<string>>();
  for (const [folder, { name, version, license = 'see its package' }] of packages) {
    const text = noticeIn(folder) || 'Its package holds no licence text.';
    namesByText.set(
      text,
      (namesByText.get(text) ?? new Set<string>()).add(`${name} ${version} (${license})`),
    );
  }
  const notices = [...namesByText].map(([text, names]) => `${[...names].toSorted().join('\n')}\n\n${text}`);
  const own = `Turnlab\n\n${noticeIn(root)}\n\nTurnlab is built with the following packages.`;
  return `${[own, ...notices.toSorted()].join(RULE)}\n`;
}

function importedPackages(source: string): string[] {
  return readdirSync(source, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path) && !/\.test\.|\btesting\b/.test(path))
    .flatMap((path) => [...readFileSync(join(source, path), 'utf8').matchAll(IMPORT)])
    .map(([, name = '']) => name);
}

function findPackage(name: string, from: string): string | null {
  const folder = join(from, 'node_modules', name);
  if (existsSync(join(folder, 'package.json'))) return folder;
  return dirname(from) === from ? null : findPackage(name, dirname(from));
}

function noticeIn(folder: string): string {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE.test(entry.name))
    .map(({ name }) => readFileSync(join(folder, name), 'utf8').replaceAll('\r', '').trim())
    .join('\n\n');
}
