/** How standing instructions and the user's messages enter the history. */
import type { ItemKind } from '../context/items.ts';
import { WITHDRAWN } from '../context/prompts.ts';
import type { Turn } from '../lifetimes.ts';
import { allLanguages, primary, type Text } from '../text.ts';
import { addToHistory } from './turn-state.ts';

/** Changes are appended, and old items left alone, so that the cached prefix stays valid. */
export function addIfChanged(turn: Turn, kind: ItemKind, text: Text): void {
  const { session } = turn;
  if (primary(text) === (session.told[kind] ?? '')) return;
  session.told = { ...session.told, [kind]: primary(text) };
  addToHistory(turn, { kind, text: primary(text) === '' ? WITHDRAWN : text });
}

/** A skill that the message names, as in `$release`, comes with it. */
export function addUserMessage(turn: Turn, text: Text): void {
  addToHistory(turn, { kind: 'user', text });
  const mentions: string[] = allLanguages(text).flatMap((version) => version.match(/\$[\w-]+/g) ?? []);
  for (const skill of turn.session.skills) {
    if (mentions.includes(`$${skill.name}`)) addToHistory(turn, { kind: 'skill', text: skill.text });
  }
}
