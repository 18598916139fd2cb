import { strToU8 } from 'fflate';
import { folderHolding, type Entry } from '../entries.ts';
import type { Origin } from '../survey.ts';

export type ProjectFiles = Record<string, string | Uint8Array>;

export const PNG = new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0, 0]);

export const withScript = (test: string, others = {}): ProjectFiles => ({
  'package.json': JSON.stringify({ type: 'module', scripts: { test, ...others } }),
});

export const vitestFile = (body: string, imports = ''): string =>
  `import { expect, test } from 'vitest';\n${imports}\ntest('it', () => { ${body} });\n`;

export const WRONG_SUM: ProjectFiles = {
  'add.js': 'export const add = (a, b) => a - b;\n',
  'add.test.js': vitestFile('expect(add(2, 3)).toBe(5)', "import { add } from './add.js';"),
};

export function originOf(files: ProjectFiles): Origin {
  const placed = Object.entries(files).map(([path, content]): [string[], Entry] => {
    const bytes = typeof content === 'string' ? strToU8(content) : content;
    const folders = path.split('/');
    return [
      folders,
      { kind: 'file', name: folders.pop() ?? '', size: async () => bytes.length, read: async () => bytes },
    ];
  });
  return { folder: folderHolding('shop', placed) };
}
