import { requestFor } from '../../network.ts';
import type { Output, Process } from '../../program.ts';

const PACKAGES = '/usr/lib/python3.13/site-packages';
const VERSION = `pip 25.0 from ${PACKAGES}/pip (python 3.13)\n`;
const INDEX = 'https://registry.example/simple';
/** Present in every workspace, as if they had been installed. */
export const INSTALLED = Object.entries({ pytest: '9.1.1', 'pytest-asyncio': '1.4.0' });
const NEEDS_INDEX = ['install', 'download', 'wheel', 'index', 'search'];
const ALWAYS_THERE = 'The standard library, pytest and pytest-asyncio are always there.';

/** `pip` can say what is installed, and can install nothing. It needs no interpreter for that. */
export function runPip(process: Process, args: readonly string[]): Output {
  const [command = ''] = args.filter((word) => !word.startsWith('-'));
  const shown = (lines: string[]): Output => ({ exitCode: 0, stdout: lines.join(''), stderr: '' });
  if (command === '' && (args.includes('--version') || args.includes('-V'))) return shown([VERSION]);
  if (args.join(' ') === 'freeze') return shown(INSTALLED.map(([name, version]) => `${name}==${version}\n`));
  if (args.join(' ') === 'list') {
    const rows = [['Package', 'Version'], ['-'.repeat(14), '-'.repeat(7)], ...INSTALLED];
    return shown(rows.map(([name = '', version]) => `${name.padEnd(14)} ${version}\n`));
  }
  if (command === 'show' && args.length > 1 && !args.some((word) => word.startsWith('-')))
    return show(args.slice(1));
  const needsIndex = NEEDS_INDEX.includes(command);
  const what = ['pip', ...(needsIndex ? [command] : args)].join(' ');
  const verdict = `ERROR: ${what} is not simulated in Turnlab. ${ALWAYS_THERE}\n`;
  return { exitCode: 1, stdout: '', stderr: (needsIndex ? networkWarning(process) : '') + verdict };
}

function show(names: string[]): Output {
  const plain = (name: string): string => name.toLowerCase().replaceAll('_', '-');
  const found = INSTALLED.filter(([name]) => names.map(plain).includes(name));
  const missing = names.filter((name) => !found.some(([known]) => known === plain(name)));
  return {
    exitCode: found.length > 0 ? 0 : 1,
    stdout: found
      .map(([name, version]) => `Name: ${name}\nVersion: ${version}\nLocation: ${PACKAGES}\n`)
      .join('---\n'),
    stderr: missing.length > 0 ? `WARNING: Package(s) not found: ${missing.join(', ')}\n` : '',
  };
}

/** It asks first, as the real one would, so that an offline sandbox shows as a refusal of the network. */
function networkWarning(process: Process): string {
  try {
    process.fetch(requestFor(`${INDEX}/`));
    return '';
  } catch (error) {
    const isRefused = (error as { code?: string }).code === 'ENETUNREACH';
    const reason = isRefused ? '[Errno 101] Network is unreachable' : '[Errno -2] Name or service not known';
    return `WARNING: Could not connect to ${INDEX}: ${reason}\n`;
  }
}
