import { expect, test } from 'vitest';
import { packedIn } from '../site/received.ts';
import { compareLink, parseRoute, playLink, quizLink } from '../routing/route.ts';
import { plainRun } from '../routing/run-spec.ts';
import { outsideAddress } from './outside.ts';

const FRAME = 'https://example.edu/t/?preview#/play/draft';

test.each([
  playLink({ scenario: '课' }),
  playLink({ scenario: '课', variant: 'v' }, '1.1.sampling'),
  quizLink('课'),
  compareLink(plainRun('课')),
])('%s leaves the preview with the draft, and names the same place', (hash) => {
  const outside = new URL(outsideAddress(FRAME, hash, () => 'sum.body'));
  expect([outside.pathname, outside.search, packedIn(outside.hash)]).toEqual(['/t/', '', 'sum.body']);
  expect(parseRoute(outside.hash.replace('&s=sum.body', ''))).toEqual(parseRoute(hash));
});

test('a draft that is too long has no link, but the glossary needs no draft', () => {
  expect(outsideAddress(FRAME, quizLink('a'), () => null)).toBeNull();
  expect(outsideAddress(FRAME, '#/glossary/turn', () => null)).toBe('https://example.edu/t/#/glossary/turn');
});
