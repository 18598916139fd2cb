import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { marked, type Token } from 'marked';
import { expect, test } from 'vitest';

const DOCS = readdirSync('docs', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.md'))
  .map((name) => join('docs', name));
const READMES = ['README.md', 'README.zh.md'];

function tokensOf(page: string): Token[] {
  const tokens: Token[] = [];
  void marked.walkTokens(marked.lexer(readFileSync(page, 'utf8')), (token) => void tokens.push(token));
  return tokens;
}

const pages = new Map([...READMES, ...DOCS].map((page) => [page, tokensOf(page)]));

/** The anchor that GitHub gives a heading. */
const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

const hasAnchor = (page: string, anchor: string): boolean =>
  (pages.get(page) ?? []).some((token) => token.type === 'heading' && anchorOf(token.text) === anchor);

/** The links and pictures that lead to a file of this repository. */
function linksIn(page: string): { file: string; anchor?: string }[] {
  return (pages.get(page) ?? []).flatMap((token) => {
    if ((token.type !== 'link' && token.type !== 'image') || URL.canParse(token.href)) return [];
    const [path, anchor] = decodeURI(token.href).split('#');
    return { file: path ? join(dirname(page), path) : page, anchor };
  });
}

test('every link in the docs leads to a file, and to a heading in it', () => {
  const broken = [...pages.keys()].flatMap((page) =>
    linksIn(page)
      .filter(({ file, anchor }) => !existsSync(file) || (anchor !== undefined && !hasAnchor(file, anchor)))
      .map((link) => ({ page, ...link })),
  );
  expect(broken).toEqual([]);
});

test.each(READMES)('%s links to every page of the docs, apart from the weekly plans', (readme) => {
  const linked = new Set(linksIn(readme).map(({ file }) => file));
  expect(DOCS.filter((page) => dirname(page) === 'docs' && !linked.has(page))).toEqual([]);
});
