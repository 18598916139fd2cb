/** `printf`. Widths count bytes, as in bash. */
import { fromLatin1, toText } from '../../files/bytes.ts';
import { COST } from '../../machine.ts';
import { decimal } from '../awk/decimal.ts';
import { strftime } from '../strftime.ts';
import type { CommandCall, Result } from './command.ts';
import { asBytes } from './filter.ts';
import { unsupported } from './unsupported.ts';

const ESCAPE = String.raw`\\(?:[0-7]{1,3}|x[\da-fA-F]{1,2}|u[\da-fA-F]{1,4}|U[\da-fA-F]{1,8}|[abeEfnrtv\\"'?])`;
const PIECE = new RegExp(
  String.raw`(${ESCAPE})|%([-+ #0']*)(\*|\d*)(?:\.(\*|\d*))?[hlLjz]*(\([^)]*\)T|.?)|[^%\\]+|\\`,
  'gs',
);
const IN_ARGUMENT = new RegExp(String.raw`\\0[0-7]{0,3}|(?!\\["'?])${ESCAPE}`, 'g');
const CONTROLS: Record<string, string> = {
  a: '\x07',
  b: '\b',
  e: '\x1b',
  E: '\x1b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};
const BASES: Record<string, number> = { d: 10, i: 10, u: 10, o: 8, x: 16, X: 16 };
const LONGEST_PRECISION = 200;

function unescape(escape: string): string {
  const [kind, digits] = [escape.charAt(1), escape.slice(2)];
  if (/\d/.test(kind)) return String.fromCharCode(Number.parseInt(kind + digits, 8) & 0xff);
  if (kind === 'x') return String.fromCharCode(Number.parseInt(digits, 16));
  return digits === ''
    ? (CONTROLS[kind] ?? kind)
    : asBytes(String.fromCodePoint(Math.min(Number.parseInt(digits, 16), 0x10ffff)));
}

function shellQuoted(text: string): string {
  if (/[\n\t\r]/.test(text))
    return `$'${JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
  return text.replace(/[ !"$&'()*,;<>?[\\\]^`{|}]|^[#~]/g, '\\$&') || "''";
}

/** `complain` is told of a text that is only partly a number. */
function formatNumber(
  text: string,
  style: string,
  flags: string,
  width: number,
  precision: number | undefined,
  complain: () => void,
): string {
  const base = BASES[style];
  const given = /^["']/.test(text) ? String(toText(fromLatin1(text)).codePointAt(1) ?? 0) : text.trimStart();
  const [valid = '', sign, amount = '0'] =
    (base ? /^([-+]?)(0x[\da-f]+|0[0-7]*|\d+)/i : /^([-+]?)((?:\d+\.?\d*|\.\d+)(?:e[-+]?\d{1,2})?)/i).exec(
      given,
    ) ?? [];
  if (valid !== given) complain();
  let prefix = sign === '-' ? '-' : (['+', ' '].find((each) => flags.includes(each)) ?? '');
  let digits: string;
  if (base) {
    const whole = BigInt(amount.replace(/^0(?=\d)/, '0o'));
    const isSigned = style === 'd' || style === 'i';
    digits = (isSigned || sign !== '-' ? whole : BigInt.asUintN(64, -whole))
      .toString(base)
      .padStart(precision ?? 0, '0');
    if (!isSigned || (whole === 0n && sign === '-'))
      prefix = flags.includes('#') && whole > 0n ? ({ 8: '0', 16: '0x' }[base] ?? '') : '';
  } else {
    digits = decimal(Number(amount), style.toLowerCase(), precision ?? 6, flags.includes('#'));
  }
  const fillsWithZeros = flags.includes('0') && !flags.includes('-') && !(base && precision !== undefined);
  const number = prefix + digits.padStart(fillsWithZeros ? width - prefix.length : 0, '0');
  return /[EGX]/.test(style) ? number.toUpperCase() : number;
}

/** The format is used again while arguments are left. */
export function fillFormat(
  { machine }: CommandCall,
  format: string,
  given: string[],
): { text: string; problems: string[] } {
  const args = given.map(asBytes).reverse();
  const pieces = [...asBytes(format).matchAll(PIECE)];
  const problems: string[] = [];
  const size = (text: string): number => Math.trunc(Number(text === '*' ? args.pop() : text)) || 0;
  let text = '';
  for (let left = Infinity; args.length < left && left > 0;) {
    left = args.length;
    for (const [whole, escape, flags = '', widthText = '', precisionText, style] of pieces) {
      machine.work(COST.smallStep + whole.length * COST.byte);
      if (style === undefined || whole === '%%') {
        text += escape === undefined ? whole.replace('%%', '%') : unescape(escape);
        continue;
      }
      if (!/^([diuoxXeEfFgGsbqc]|\(.*)$/s.test(style)) {
        if (/[aAnQ]/.test(style)) throw unsupported(`the format ${whole}`);
        return {
          text,
          problems: [
            style === '' ? `\`${whole}': missing format character` : `\`${style}': invalid format character`,
          ],
        };
      }
      const width = size(widthText);
      const precision = precisionText === undefined ? undefined : size(precisionText);
      const arg = args.pop() ?? '';
      machine.work(Math.abs(width) * COST.byte + COST.step);
      let field = arg;
      if (style === 'b') field = (arg.split('\\c')[0] ?? '').replace(IN_ARGUMENT, unescape);
      else if (style === 'q') field = shellQuoted(arg);
      else if (style === 'c') field = arg.charAt(0) || '\0';
      else if (style.startsWith('('))
        field = strftime(
          style.slice(1, -2),
          Number(arg || -1) < 0 ? machine.clock.now() : Number(arg) * 1000,
        );
      if (/^[diuoxXeEfFgG]$/.test(style)) {
        if ((precision ?? 0) > LONGEST_PRECISION || arg.length > LONGEST_PRECISION)
          throw unsupported('a number this long');
        const complain = (): void =>
          void problems.push(
            `${toText(fromLatin1(arg))}: invalid ${/^0\d+$/.test(arg) ? 'octal ' : ''}number`,
          );
        field = formatNumber(arg, style, flags, width, precision, complain);
      } else {
        field = field.slice(0, precision);
      }
      text += flags.includes('-') || width < 0 ? field.padEnd(Math.abs(width)) : field.padStart(width);
      if (style === 'b' && arg.includes('\\c')) return { text, problems };
    }
    if (args.length === 0) break;
  }
  return { text, problems };
}

export async function printf(call: CommandCall): Promise<Result> {
  const [variable, rest] =
    call.args[0] === '-v' ? [call.args[1], call.args.slice(2)] : [undefined, call.args];
  const [format, ...args] = rest[0] === '--' ? rest.slice(1) : rest;
  if (format === undefined || (/^-./.test(format) && rest[0] !== '--')) {
    const complaint = format === undefined ? '' : `bash: printf: ${format.slice(0, 2)}: invalid option\n`;
    return {
      exitCode: 2,
      stdout: '',
      stderr: `${complaint}printf: usage: printf [-v var] format [arguments]\n`,
    };
  }
  const { text, problems } = fillFormat(call, format, args);
  const outcome = {
    exitCode: problems.length > 0 ? 1 : 0,
    stderr: problems.map((problem) => `bash: printf: ${problem}\n`).join(''),
  };
  if (variable === undefined) return { ...outcome, stdout: fromLatin1(text) };
  // Only just-bash's own can set a variable.
  const stored = await call.library(['-v', variable, '%s', toText(fromLatin1(text))]);
  return stored.exitCode === 0 ? { ...outcome, stdout: '' } : stored;
}
