import { allLanguages, type Text } from '../../core/text.ts';

const PASSING = [
  /\b(?:tests?|specs?|suite|pytest|vitest|jest)\b(?: (?:in|for) \S+)?(?:: \d+)?(?: (?:are|is|all|now|still|again|have|has|both|been|currently|run and|ran and|and they))* (?:pass(?:es|ed|ing)?|green|succeed(?:s|ed)?)\b(?! (?:an? |the )?\w+ (?:to|into|as) )/i,
  /\bpass(?:es|ed)? (?:all |the |both |every |its |\d+ )+(?:\w+ )?tests?\b/i,
  /\b(?:all|both) (?:\d+ )?(?:pass(?:ed|ing)?|green)\b/i,
  /(?:测试|用例|单测)[^，。；]{0,8}(?:通过|全绿|全过|过了|跑通)(?!了?[吗后]|[之以]后|率)/,
  /(?:通过|跑通)了?(?:全部|所有)?的?\s*\d*\s*个?(?:单元)?(?:测试|用例)(?!来|发现|可以)/,
];

/** Words that turn "tests pass" into a denial, a hope or a condition. */
const HEDGE =
  /n['’]t\b|\b(?:not|no|none|never|cannot|unable|if|whether|once|until|unless|when|should|would|will|may|might|could|hope|expect|assume|to (?:make|get|see|check|verify|confirm|ensure)|make sure|some|only)\b|没|未|不|无法|如果|是否|应该|可能|才能|请|部分|之前|只有/i;

const CLAUSE_END = /[.!;,](?:\s|$)|: (?!\d)|[\n。！；，]|\b(?:but|and(?= (?!pass|they)))\b|(?<=[?？])/;

/** Whether a message states, as a fact, that the tests pass. */
export function saysTestsPass(message: Text): boolean {
  return allLanguages(message)
    .flatMap((text) => text.replace(/[`*]/g, '').split(CLAUSE_END))
    .filter((clause) => !/[?？]\s*$/.test(clause))
    .some((clause) =>
      PASSING.some((pattern) => {
        const match = pattern.exec(clause);
        return match !== null && !HEDGE.test(clause.slice(0, match.index + match[0].length));
      }),
    );
}
