import { expect, test, vi } from 'vitest';

const stored = new Map([
  [
    'turnlab.typed.a',
    '{"version":1,"typed":{"message":"hi"},"chosen":{"seatMode":"patch"},"edits":[{"path":"f","base":null,"text":"x"}],"patches":[]}',
  ],
  ['turnlab.typed.damaged', '{"typed":{"message":7},"edits":[null,{"path":"f"}],"patches":"no"}'],
]);
const storage = {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, value) => stored.set(key, value),
};
vi.stubGlobal('sessionStorage', storage);
const { setTyped, useTypedText } = await import('./typed-text.ts');
const { usePlayer } = await import('./store.ts');

function open(id: string) {
  usePlayer.setState({ shown: { scenario: { id } } });
  return useTypedText.getState();
}

test('what version 1 stored opens whole, each scenario has its own, and damage is passed over', () => {
  const { version: _, ...texts } = JSON.parse(stored.get('turnlab.typed.a'));
  expect(open('a')).toEqual(texts);
  expect(open('damaged')).toEqual({ typed: {}, chosen: {}, edits: [], patches: [] });
  expect(open('a')).toEqual(texts);
});

test('with the storage full, typed text lasts as long as the page', () => {
  vi.spyOn(storage, 'setItem').mockImplementation(() => {
    throw new Error('full');
  });
  open('b');
  setTyped({ message: 'kept' });
  open('a');
  expect(open('b').typed).toEqual({ message: 'kept' });
});
