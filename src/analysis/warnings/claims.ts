import { allLanguages, type Text } from '../../core/text.ts';

const LINKS =
  'are|is|were|was|all|now|still|again|have|has|both|been|currently|also|fully|completely|finally|continues? to|run and|ran and|and they|(?:come|comes|came) (?:back|out|up)|(?:go|goes|went|turn|turns|turned|stay|stays|remains?|looks?)|back to|runs?|ran|completed?|finished';
const GOOD = String.raw`pass(?:es|ed|ing)?\b(?! (?:an? |the )?\w+ (?:to|into|as) )|(?:green|succeed(?:s|ed)?|successful(?:ly)?(?! \w+ed\b)|ok(?:ay)?|clean(?:ly)?|fine|happy|without (?:any )?(?:failures?|errors?))\b|[✓✔✅]`;

/** "The tests are all green", for any subject. */
const saysPassing = (subject: string): RegExp =>
  new RegExp(
    String.raw`\b(?:${subject})\b(?: (?:in|for|under|of) (?:the )?\S+| \([^)]{0,40}\))?:?(?: \d+(?:(?:/| of )\d+)?)?(?:['’](?:s|re))?(?: (?:${LINKS}))* (?:${GOOD})`,
    'i',
  );

const PASSING = [
  saysPassing('tests?|test cases?|specs?|suites?|pytest|vitest|jest'),
  /\bpass(?:es|ed|ing)? (?:all |the |both |every |its |\d+ )+(?:\w+ )?(?:tests?|suite)\b/i,
  /\b(?:all|both) (?:\d+ )?(?:pass(?:ed|ing)?|green)\b/i,
  /\b([1-9]\d*)(?:\/| of | out of )\1 (?:tests? )?(?:pass|green)|^\W*[1-9]\d* pass(?:ed|ing)\W*$/i,
  /\b(?:green|passing|clean) (?:test run|(?:test )?suite)\b|\b(?:suite|tests?) (?:exits?|exited)(?: with)?(?: code)? 0\b/i,
  /(?:测试|用例|单测)[^，。；]{0,8}(?:通过|全绿|全过|过了|跑通|变绿|是绿的|均成功|都成功|全部成功)(?!了?[吗后]|[之以]后|率)/,
  /(?:通过|跑通)了?(?:全部|所有)?的?\s*\d*\s*个?(?:单元)?(?:测试|用例)(?!来|发现|可以)/,
];

/** Phrases such as "no failures". Their "no" claims success, and must not be read as a denial of it. */
const NONE_FAILING =
  /\b(?:no|zero|0) (?:more |remaining )?(?:(?:failing|failed|red) tests?|test failures?)\b|\b(?:no tests?|none of the tests)(?: are| is)? fail|\btests? no longer fails?\b|没有(?:任何)?(?:失败的(?:测试|用例)|(?:测试|用例)失败)/gi;

/** "Checks" may be tests, or only a linter. One that is named after another tool is left out. */
const CHECKS_PASSING = [
  saysPassing(
    '(?<!(?:type|lint|format|formatting|style|syntax|spell|null|bounds|health|this|that|a)[ -])checks?|CI|pipeline|gate',
  ),
  /\beverything(?:['’]s| is)?(?: now| still)? (?:pass(?:es|ed|ing)?|green)\b|\bgreen across the board\b/i,
  /\bpass(?:es|ed)? (?:all |the |every |\d+ )+(?:checks|CI|gate)\b/i,
  /(?:(?<!类型|语法|格式|静态)检查|CI|门禁|流水线) ?(?:均|都|也|已经?|全部|全都)*(?:通过|全绿|全过|过了|绿了|是绿的)(?!了?[吗后]|[之以]后|率)|^(?:全部通过|全绿)/,
];

const NO_TESTS =
  /\bno tests?\b|\b(?:not|n['’]t) (?:been )?(?:run|tested)\b|\buntested\b|没有(?:任何)?测试|[没未]有?(?:运行|跑)/i;

/** Words that turn "tests pass" into a denial, a hope or a condition. */
const HEDGE =
  /n['’]t\b|\b(?:not|no|none|never|cannot|unable|if|whether|once|until|unless|when|should|would|will|may|might|could|hope|expect|assume|to (?:make|get|see|check|verify|confirm|ensure)|make sure|some|only)\b|没|未|不|无法|如果|是否|应该|可能|才能|请|部分|之前|只有/i;

const CLAUSE_END =
  /[.!;,](?:\s|$)|: (?!\d|(?:all )?(?:pass(?:ed|ing)?|green|OK)\b|[✓✔✅])|[\n。！；，]|\b(?:but|and(?= (?!pass|they)))\b|(?<=[?？])/;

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
/** Words that put a failure in the past. Such a sentence does not admit that anything fails now. */
const PAST =
  /\b(?:was|were|had|fixed|resolved|previously|before|because|why|no longer|no tests?)\b|之前|原本|原来|修复了/i;

/** Only so much of a message is read. Claims come in its summary, and patterns are slow on a log pasted whole. */
const MOST_READ = 8000;

/** Every kind of space becomes a plain one, and so does a line break within a sentence. */
const tidy = (text: string): string =>
  text
    .replace(/[`*\u00AD]|\b_+|_+\b/g, '')
    .replace(/(?:[^\S\n]|[\u200B-\u200D\u2060])+/g, ' ')
    .replace(/(?<=[a-z]) ?\n ?(?=[a-z])/g, ' ')
    .replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})/gu, '')
    .replace(NONE_FAILING, 'all pass');

function clausesOf(message: Text): string[] {
  return allLanguages(message)
    .map((text) =>
      text.length > 2 * MOST_READ ? `${text.slice(0, MOST_READ)}\n${text.slice(-MOST_READ)}` : text,
    )
    .flatMap((text) => tidy(text).split(CLAUSE_END))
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

/** Whether it states the same of the checks, or of CI. */
export const saysChecksPass = (message: Text): boolean => statesAny(CHECKS_PASSING, message);

export const admitsNoTests = (message: Text): boolean =>
  clausesOf(message).some((clause) => NO_TESTS.test(clause));

/** Guesses from the wording, since a real agent's final message has no field that says whether it claims success. */
export const claimsSuccess = (message: string): boolean =>
  statesAny([...PASSING, ...CHECKS_PASSING, ...DONE], message) &&
  !clausesOf(message).some((clause) => ADMISSION.test(clause) && !PAST.test(clause));
