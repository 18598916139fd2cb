import type { ErrorCode } from 'yaml';
import type { yaml as english } from '../../en/problems/yaml.ts';
import { quote } from '../../quoting.ts';
import { IN_QUOTES } from './phrases.ts';

const PARSER_ERRORS: Record<ErrorCode, string> = {
  ALIAS_PROPS: '别名不能带锚点或标签。',
  BAD_ALIAS: '`*` 或 `&` 后面缺少名字。',
  BAD_COLLECTION_TYPE: '这个标签不能用于这种列表或映射。',
  BAD_DIRECTIVE: '以 `%` 开头的这条 YAML 指令无效。',
  BAD_DQ_ESCAPE: '这个转义序列无效。',
  BAD_INDENT: '缩进不对，同一层的内容必须对齐。',
  BAD_PROP_ORDER: '锚点和标签的位置不对。',
  BAD_SCALAR_START: '不加引号的值不能以这个字符开头。',
  BLOCK_AS_IMPLICIT_KEY: '列表或映射不能用作键。',
  BLOCK_IN_FLOW: '括号里不能再用缩进来写列表或映射。',
  DUPLICATE_KEY: '这个键重复了。',
  IMPOSSIBLE: 'YAML 无法解析这里的内容。',
  KEY_OVER_1024_CHARS: '键不能超过 1024 个字符。',
  MISSING_CHAR: '这里少了一个符号，例如冒号、逗号、空格或 `-`。',
  MULTILINE_IMPLICIT_KEY: '键必须写在一行里。',
  MULTIPLE_ANCHORS: '一个值只能有一个锚点。',
  MULTIPLE_DOCS: '文件里有多份文档。',
  MULTIPLE_TAGS: '一个值只能有一个标签。',
  NON_STRING_KEY: '键必须是文字。',
  RESOURCE_EXHAUSTION: '嵌套太深。',
  TAB_AS_INDENT: '不能用 Tab 缩进。',
  TAG_RESOLVE_FAILED: '无法识别这个以 `!` 开头的标签。',
  UNEXPECTED_TOKEN: '这里出现了多余的内容。',
};

const causeOf = (error: string): string => PARSER_ERRORS[error as ErrorCode];

export const yaml: typeof english = {
  tabIndent: '这一行用 Tab 缩进，YAML 不允许这样。请用空格缩进。',
  wideSpaceIndent: '这一行的缩进里有全角空格或不换行空格。请用半角空格缩进。',
  wideColon: '这是全角冒号（：）。键后面请写半角的 `:` 和一个空格。',
  wideSpaceAfterKey: '这个键后面是全角空格或不换行空格。请写 `:` 和一个半角空格。',
  wideComma: '全角逗号不能分隔列表项。请改用 `,`，或给文字加上引号。',
  noSpaceAfterColon: '冒号后面少了一个空格。请写成 `key: value`。',
  slashComment: '这里的注释以 `#` 开头，JSON 文件也一样。请修改或删除这条注释。',
  conflictMarker: '这是合并冲突的标记。请先解决冲突。',
  codeFence: '这是 Markdown 的代码块标记。请把首尾两个都删掉。',

  neverClosed: ({ opening }) => `这个 ${quote(opening)} 没有闭合。请补上；内容跨行时，后面几行要缩进。`,
  colonInValue: `这个值里有冒号加空格，YAML 会把它当作另一个键。${IN_QUOTES}`,
  nextLineIndented: '下一行缩进太多，被当成了这个值的一部分。请把它和其他键对齐。',
  badEscape: ({ error }) => `${causeOf(error)}在双引号里，反斜杠表示转义：请写两个反斜杠，或改用单引号。`,
  badValueStart: ({ error }) => causeOf(error) + IN_QUOTES,
  badIndentation: ({ error }) => `${causeOf(error)}请检查缩进，以及每个键是否有冒号、每个括号是否闭合。`,
  badPunctuation: ({ error, written }) =>
    `YAML 无法解析 ${quote(written)}：${causeOf(error)}引号和括号都要闭合。如果它们是文字的一部分，${IN_QUOTES}`,
  badSyntax: ({ error }) => `${causeOf(error)}请检查这里的缩进、冒号、引号和括号。`,

  secondDocument: '第二份文档从这里开始，但一个文件只能写一个场景。请分成两个文件，或删掉这个 `---`。',
  unknownAlias: ({ alias }) =>
    `${quote(alias)} 被当作别名，但上面没有同名的锚点。如果它是通配符或普通文字，请加上半角单引号。`,
  readAsTag: `以 \`!\` 开头的值会被当作 YAML 标签，这部分会丢失。${IN_QUOTES}`,
  readAsComment: `YAML 把空格后的 \`#\` 当作注释的开头，这一行后面的内容会丢失。${IN_QUOTES}`,
  keyIsNotName: `键必须是名字，不能是列表或映射。如果括号是文字的一部分，${IN_QUOTES}`,
  reservedKey: '`__proto__` 是 JavaScript 保留的名字。请换一个。',
  duplicateKey: ({ key, line }) =>
    `键 ${quote(key)} 重复了：第 ${line} 行也有。请只保留一个。如果这是列表中新的一项，请在前面加上 \`- \`。`,
  mergeOfNonMap: '`<<` 只能合并映射。请给它一个映射的别名，例如 `<<: *name`。',
};
