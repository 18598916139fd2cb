/** Who and where the agent is: always the same made-up machine. */
import { printed, type CommandCall, type Result } from './command.ts';
import { parseOptions } from './options.ts';

export const USER = 'agent';

export function whoami(): Result {
  return printed(`${USER}\n`);
}

export function nproc(): Result {
  return printed('1\n');
}

export function id(call: CommandCall): Result {
  const options = parseOptions(call.args, 'u,user,g,group n,name');
  if (options.has('u')) return printed(options.has('n') ? `${USER}\n` : '1000\n');
  return printed(`uid=1000(${USER}) gid=1000(${USER}) groups=1000(${USER})\n`);
}

export function uname(call: CommandCall): Result {
  const fields = Object.entries({ s: 'Linux', n: 'localhost', r: 'simulated', m: 'x86_64', o: 'GNU/Linux' });
  const options = parseOptions(call.args, 'a,all s n r m o p');
  // Debian's does not know the processor either.
  if (options.has('p')) fields.splice(-1, 0, ['p', 'unknown']);
  const chosen = fields
    .filter(([letter]) => options.has('a') || options.has(letter))
    .map(([, value]) => value);
  return printed(`${chosen.join(' ') || 'Linux'}\n`);
}
