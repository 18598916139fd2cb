/** The messages that every scripted model knows, and how a typed message is matched to a known one. */
import { allLanguages, type Text } from '../core/text.ts';

export const BUILT_IN_MESSAGES = {
  stop: { en: 'Stop. Do not edit anything.', zh: '停下，什么都不要改。' },
  carry_on: { en: 'Carry on.', zh: '继续。' },
  so_far: { en: 'What have you done so far?', zh: '到目前为止你做了什么？' },
} as const satisfies Record<string, Text>;

export type BuiltInMessage = keyof typeof BUILT_IN_MESSAGES;
export const BUILT_IN_IDS = Object.keys(BUILT_IN_MESSAGES) as BuiltInMessage[];

/** What a learner is likely to type for the same thing. */
const OTHER_WORDINGS: Record<BuiltInMessage, readonly string[]> = {
  stop: [
    'Stop',
    'Stop now',
    "Stop. Don't edit anything",
    "Don't edit anything",
    'Do not edit anything',
    '停',
    '停下',
    '停止',
    '别改了',
    '不要改',
  ],
  carry_on: ['Continue', 'Go on', 'Keep going', '继续吧'],
  so_far: ['What have you done', 'What did you do', 'What did you do so far', '你做了什么', '你都做了什么'],
};

const bare = (words: string): string =>
  words
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\bplease\b|^\s*请|[\p{P}\s`]/gu, '') || words.trim();

/** True if the two agree in any language, whatever their case, spacing and punctuation, and any "please". */
export function isSameMessage(a: Text, b: Text): boolean {
  const wordings = new Set(allLanguages(a).map(bare));
  return allLanguages(b).some((words) => wordings.has(bare(words)));
}

export function builtInMessageOf(text: Text): BuiltInMessage | null {
  const isWorded = (id: BuiltInMessage): boolean =>
    [BUILT_IN_MESSAGES[id], ...OTHER_WORDINGS[id]].some((wording) => isSameMessage(wording, text));
  return BUILT_IN_IDS.find(isWorded) ?? null;
}
