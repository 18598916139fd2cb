import { createGit } from 'just-git';
import { stdinText, type Call, type Result } from '../shell/commands/command.ts';
import { AUTHOR } from './first-commit.ts';

export function git(call: Call): Promise<Result> {
  const library = createGit({ network: false, identity: AUTHOR });
  const env = new Map(Object.entries(call.env));
  return library.execute(call.args, {
    fs: call.shell.libraryFiles,
    cwd: call.cwd,
    env,
    stdin: stdinText(call),
  });
}
