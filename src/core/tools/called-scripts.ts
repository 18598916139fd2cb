/** The npm scripts and shell scripts that a command starts, read from the files. Nothing runs. */
export type Files = Readonly<Record<string, string>>;

const NPM_SCRIPT = /^npm (?:run(?:-script)? (?:-\S+ )*(\S+)|(test|start)\b)/;
const SHELL_SCRIPT = /^(?:(?:bash|sh|source|\.) (?:-\S+ )*(\S+)|(\S*\/\S+))/;

export function scriptsRunBy(command: string, files: Files): [name: string, text: string][] {
  const npmScript = NPM_SCRIPT.exec(command)?.slice(1).join('');
  if (npmScript !== undefined) {
    const names = [`pre${npmScript}`, npmScript, `post${npmScript}`];
    return Object.entries(npmScripts(files)).flatMap(([name, text]) =>
      names.includes(name) && typeof text === 'string' ? [[`npm run ${name}`, text]] : [],
    );
  }
  const [, givenToShell, direct] = SHELL_SCRIPT.exec(command) ?? [];
  const path = (givenToShell ?? direct ?? '').replace(/^\.\//, '');
  const text = Object.hasOwn(files, path) ? files[path] : undefined;
  return text !== undefined && (givenToShell || /^#!.*\b(?:ba)?sh\b/.test(text)) ? [[path, text]] : [];
}

function npmScripts(files: Files): object {
  try {
    return (JSON.parse(files['package.json'] ?? '{}') as { scripts?: object }).scripts ?? {};
  } catch {
    return {};
  }
}
