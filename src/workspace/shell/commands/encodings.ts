/** Checksums and `base64`. */
import { md5, sha1 } from '@noble/hashes/legacy.js';
import { sha256, sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { fromLatin1, toLatin1, toText } from '../../files/bytes.ts';
import { reasonOf } from '../../files/errors.ts';
import { Failure, printed, readOperand, Report, type CommandCall, type Result } from './command.ts';
import { parseOptions } from './options.ts';
import { unsupported } from './unsupported.ts';

const HASHES = new Map(Object.entries({ md5, sha1, sha256, sha512 }));

/** `md5sum`, `sha256sum`, `shasum` and the like. */
export function checksum(call: CommandCall): Result {
  const options = parseOptions(
    call.args,
    `c,check quiet status ${call.name === 'shasum' ? 'a,algorithm=' : ''}`,
  );
  const algorithm = call.name === 'shasum' ? `sha${options.value('a') ?? 1}` : call.name.replace('sum', '');
  const hash = HASHES.get(algorithm);
  if (!hash) throw unsupported(algorithm);
  const digest = (name: string): string => bytesToHex(hash(readOperand(call, name)));
  const report = new Report(call.name);

  const check = (list: string): void => {
    const entries = [
      ...toText(readOperand(call, list)).matchAll(
        new RegExp(`^([\\da-f]{${hash.outputLen * 2}}) [ *]?(.+)$`, 'gm'),
      ),
    ];
    if (entries.length === 0)
      report.fail(`${list === '-' ? "'standard input'" : list}: no properly formatted checksum lines found`);
    let mismatches = 0;
    for (const [, expected, name = ''] of entries) {
      let verdict = 'FAILED open or read';
      report.attempt(name, () => void (verdict = digest(name) === expected ? 'OK' : 'FAILED'));
      if (verdict === 'FAILED') mismatches++;
      if (verdict !== 'OK' || !options.has('quiet')) report.print(`${name}: ${verdict}\n`);
    }
    if (mismatches > 0)
      report.fail(`WARNING: ${mismatches} computed checksum${mismatches === 1 ? '' : 's'} did NOT match`);
  };
  for (const name of options.operands.length > 0 ? options.operands : ['-'])
    report.attempt(name, () => (options.has('c') ? check(name) : report.print(`${digest(name)}  ${name}\n`)));
  return options.has('status') ? printed('', report.exitCode) : report;
}

export function base64(call: CommandCall): Result {
  const options = parseOptions(call.args, 'd,decode w,wrap=');
  const [name = '-', extra] = options.operands;
  if (extra !== undefined) throw new Failure(`extra operand ‘${extra}’`);
  let input: string;
  try {
    input = toLatin1(readOperand(call, name));
  } catch (error) {
    throw new Failure(`${name}: ${reasonOf(error)}`);
  }
  if (!options.has('d')) {
    const width = Number(options.value('w') ?? 76);
    return printed(width > 0 ? btoa(input).replace(new RegExp(`.{1,${width}}`, 'g'), '$&\n') : btoa(input));
  }
  // What comes before a mistake is still decoded.
  const text = input.replaceAll('\n', '');
  const valid = text.slice(0, text.search(/[^A-Za-z\d+/=]|$/));
  const parts = valid.split(/=+/).map((part) => atob(part.length % 4 === 1 ? part.slice(0, -1) : part));
  const isWhole = valid === text && text.length % 4 === 0;
  return {
    exitCode: isWhole ? 0 : 1,
    stdout: fromLatin1(parts.join('')),
    stderr: isWhole ? '' : 'base64: invalid input\n',
  };
}
