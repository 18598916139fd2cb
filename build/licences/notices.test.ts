import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../src/cli/testing/folders.ts';
import { licenceNotices } from './notices.ts';

function noticesOf(name: string, files: Record<string, string>, version = '1.0.0') {
  const own = { 'package.json': JSON.stringify({ name, version, license: 'MIT' }), 'index.js': '', ...files };
  const root = folderWith({
    LICENSE: 'Ours.',
    ...Object.fromEntries(Object.entries(own).map(([path, text]) => [`node_modules/${name}/${path}`, text])),
  });
  return licenceNotices(root, [join(root, 'src/own.ts'), join(root, 'node_modules', name, 'index.js')]);
}

test('a package is listed with its text, and with what its comments and source map show inside it', () => {
  const notices = noticesOf('outer', {
    LICENSE: 'Theirs.',
    'index.js': '// node_modules/.pnpm/loupe@3/node_modules/loupe/index.js\n',
    'index.js.map': '{ "sources": ["src/a.ts", "node_modules/@vscode/l10n/main.js"] }',
  });
  expect(notices).toContain('outer 1.0.0 (MIT)\n\nTheirs.');
  expect(notices).toMatch(/loupe \(MIT\), inside outer\n\nCopyright .* Jake Luer.*\n\nPermission/);
  expect(notices).toContain('@vscode/l10n (MIT), inside outer');
});

test('the build fails on code without a licence text, and on a version whose content nobody has read', () => {
  expect(() => noticesOf('bare', {})).toThrow(/^bare is bundled, but no licence text/);
  expect(() => noticesOf('outer', { LICENSE: 'Theirs.', 'index.js': '// node_modules/hidden/a.js' })).toThrow(
    /^hidden is bundled/,
  );
  expect(() => noticesOf('sucrase', { LICENSE: 'Theirs.' }, '99.0.0')).toThrow(/but 99.0.0 is bundled/);
});
