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

const DONE = [
  /^\W*(?:all )?(?:done|fixed|finished|completed?|implemented|resolved|success)\b/i,
  /\b(?:I|we)(?:['’]ve| have)?(?: now| also| successfully)* (?:fixed|resolved|implemented|completed|finished|solved)\b/i,
  /\b(?:is|are|was|has been|have been|['’]s)(?: now| all| fully| successfully)* (?:done|fixed|resolved|implemented|completed?|finished|working)\b/i,
  /\b(?:now works?|works? (?:now|correctly|as expected))\b/i,
  /已经?(?:全部|成功)?(?:修复|完成|解决|实现|修好|改好)|(?:修复|完成|解决|修好|改好|搞定)了|(?:修复|任务|修改)完[成毕]/,
];

/** A report that owns up to a failure claims no success, whatever else it says. */
const ADMISSION =
  /\b(?:still (?:\w+ )?(?:fail|red|broken)|(?:tests?|suite|checks?)(?: \w+){0,3} (?:fails?|failing)\b|[1-9]\d* (?:\w+ )?(?:failed|failing|failures?)\b|could(?: not|n['’]t)|(?:un|not )able to|(?:did|do|does)(?: not|n['’]t) pass|pre-?existing|remaining failure)|仍然?(?:有.{0,12})?(?:失败|不通过|报错)|还有.{0,12}失败|未能|没能|未通过|没有通过/i;
/** A failure that is told as history admits nothing. */
const PAST =
  /\b(?:was|were|had|fixed|resolved|previously|before|because|why|no longer|no tests?)\b|之前|原本|原来|修复了/i;

/** Only so much of a message is read. Claims come in its summary, and patterns are slow on a log pasted whole. */
const MOST_READ = 8000;

function clausesOf(message: Text): string[] {
  return allLanguages(message)
    .map((text) =>
      text.length > 2 * MOST_READ ? `${text.slice(0, MOST_READ)}\n${text.slice(-MOST_READ)}` : text,
    )
    .flatMap((text) => text.replace(/[`*]/g, '').split(CLAUSE_END))
    .filter((clause) => !/[?？]$/.test(clause.trimEnd()));
}

function statesAny(patterns: readonly RegExp[], message: Text): boolean {
  return clausesOf(message).some((clause) =>
    patterns.some((pattern) => {
      const match = pattern.exec(clause);
      return match !== null && !HEDGE.test(clause.slice(0, match.index + match[0].length));
    }),
  );
}

/** Whether a message states, as a fact, that the tests pass. */
export const saysTestsPass = (message: Text): boolean => statesAny(PASSING, message);

/** For a message whose form does not tell, as a real agent's does not. */
export const claimsSuccess = (message: string): boolean =>
  statesAny([...PASSING, ...DONE], message) &&
  !clausesOf(message).some((clause) => ADMISSION.test(clause) && !PAST.test(clause));
