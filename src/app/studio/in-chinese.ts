/** Problems are worded once, in English, for the terminal too. This puts them into Chinese, a sentence at a time. */
import { PROBLEM_PHRASES } from '../../language/zh/problems.ts';

const CODE = /`[^`]*`/g;
/** A code span is hidden behind its number, so that nothing in an author's text is translated or split. */
const HIDDEN = /\uE010(\d+)\uE011/g;
const SLOTS: Record<string, string> = { '{code}': '(\uE010\\d+\uE011)', '{n}': '([\\d,.]+)', '{}': '(.+?)' };

const PATTERNS = PROBLEM_PHRASES.map(([english, chinese]) => {
  const source = english.replace(/\{\w*\}|[.*+?^$()[\]|\\]/g, (part) => SLOTS[part] ?? `\\${part}`);
  return { pattern: new RegExp(`^${source}$`, 'i'), chinese };
});

/** What has no translation stays as it is. */
function translated(phrase: string): string {
  for (const { pattern, chinese } of PATTERNS) {
    const parts = pattern.exec(phrase);
    if (parts)
      return chinese.replace(/\{(\d)\}/g, (_, slot: string) => translated(parts[Number(slot)] ?? ''));
  }
  return phrase;
}

export function inChinese(message: string): string {
  const spans: string[] = [];
  const hidden = message.replace(CODE, (span) => `\uE010${spans.push(span) - 1}\uE011`);
  return hidden
    .split(/(?<=[.?]) (?=[A-Z\uE010])/)
    .map((sentence) => translated(sentence).replace(/(?<=[.?])$/, ' '))
    .join('')
    .replace(HIDDEN, (_, at: string) => spans[Number(at)] ?? '')
    .trim();
}
