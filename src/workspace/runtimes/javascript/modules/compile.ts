import { parse, type Program } from 'acorn';
import { transform, type Transform } from 'sucrase';
import { extname } from '../paths.ts';
import { IMPORT_NAME, type ModuleShape } from '../protocol.ts';
import { Edits } from './edits.ts';
import { rewriteExpressions, rewriteModule } from './rewrite.ts';

/** Whose rules apply. Only `vitest` hoists mocks; only `node` denies `require` to a module. */
export type Dialect = 'node' | 'tsx' | 'vitest' | 'print';

export interface Compiled {
  shape: ModuleShape;
  /** Evaluates to a function that runs the file. Every line stays where it was. */
  script: string;
}

/** Ends the text that is put in front of a file's first line. */
export const HEADER_END = '/*start*/';

const PLAIN: ModuleShape = { format: 'commonjs', hybrid: false, requests: [], exports: [] };

export function compile(path: string, text: string, dialect: Dialect, inModulePackage: boolean): Compiled {
  const source = text.replace(/^\uFEFF/, '').replace(/^#!/, '//');
  if (path.endsWith('.json')) {
    return { shape: { ...PLAIN, format: 'json' }, script: `(() => JSON.parse(${JSON.stringify(source)}))` };
  }
  if (/\.(css|scss|less)$/.test(path) && dialect === 'vitest') return { shape: PLAIN, script: '(() => {})' };
  try {
    const code = withoutTypes(path, source);
    const expected = expectedFormat(path, code, dialect, inModulePackage);
    const { program, format } = parseEither(code, expected);
    return format === 'module' ? asModule(code, program, dialect) : asCommonJs(code, program, dialect);
  } catch (error) {
    throw located(error as Error, path);
  }
}

function withoutTypes(path: string, source: string): string {
  const extension = extname(path);
  const transforms: Transform[] = [];
  if (/^\.[cm]?tsx?$/.test(extension)) transforms.push('typescript');
  if (/^\.[jt]sx$/.test(extension)) transforms.push('jsx');
  if (transforms.length === 0) return source;
  refuseNamespaces(source);
  const options = {
    transforms,
    disableESTransforms: true,
    jsxRuntime: 'automatic',
    production: true,
  } as const;
  return transform(source, options).code;
}

/** Sucrase drops every namespace, which is right only for those that hold nothing but types. */
function refuseNamespaces(source: string): void {
  const lines = source.split('\n');
  const start = lines.findIndex((line) => /^(export )?namespace [\w$.]+ \{/.test(line));
  if (start < 0) return;
  const end = lines.findIndex((line, index) => index >= start && /^\}|^\S.*\}$/.test(line));
  const body = lines.slice(start, end + 1).join('\n');
  if (!/[{\s]export (const|let|var|function|async|class|enum) /.test(body)) return;
  const error = new SyntaxError('A namespace that holds values is not simulated in Turnlab');
  throw Object.assign(error, { loc: { line: start + 1, column: 1 } });
}

type Format = 'module' | 'commonjs';

function expectedFormat(path: string, code: string, dialect: Dialect, inModulePackage: boolean): Format {
  if (/\.c[jt]s$/.test(path)) return 'commonjs';
  if (/\.m[jt]s$/.test(path)) return 'module';
  if (dialect !== 'vitest') return inModulePackage ? 'module' : 'commonjs';
  return /\bmodule\.exports\b|\bexports\.\w+\s*=/.test(code) ? 'commonjs' : 'module';
}

/** As in Node, a file that is not valid CommonJS gets a second chance as a module. */
function parseEither(code: string, expected: Format): { program: Program; format: Format } {
  const attempt = (format: Format): { program: Program; format: Format } => ({
    program: parse(code, { ecmaVersion: 2025, sourceType: format, locations: true }),
    format,
  });
  try {
    return attempt(expected);
  } catch (first) {
    if (expected === 'module') throw first;
    try {
      return attempt('module');
    } catch (second) {
      throw (second as { pos: number }).pos > (first as { pos: number }).pos ? second : first;
    }
  }
}

/**
 * `with` makes imports live bindings without renaming anything. The generator pauses after handing
 * over its exports, so a circular import can call a function before this module's body has run.
 */
function asModule(code: string, program: Program, dialect: Dialect): Compiled {
  const edits = new Edits(code);
  const awaits = rewriteExpressions(program, edits);
  const { requests, exports, hoisted } = rewriteModule(program, edits, dialect === 'vitest');
  const getters = exports.map(([, local]) => `()=>${local}`);
  const header =
    `(function(${IMPORT_NAME}){with(arguments[1])return ${awaits ? 'async ' : ''}function*(){'use strict';` +
    `arguments[0]([${getters.join()}],[${hoisted.join()}]);yield;${HEADER_END}`;
  return {
    shape: { format: 'module', hybrid: dialect !== 'node', requests, exports },
    script: `${header}${edits.apply()}\n}})`,
  };
}

function asCommonJs(code: string, program: Program, dialect: Dialect): Compiled {
  const edits = new Edits(code);
  rewriteExpressions(program, edits);
  // `node -p` prints the value of the last statement.
  const last = program.body.at(-1);
  if (dialect === 'print' && last?.type === 'ExpressionStatement')
    edits.insert(last.start, ';module.exports=');
  const body = edits.apply();
  const header = `(function(exports,require,module,__filename,__dirname,${IMPORT_NAME}){${HEADER_END}`;
  return { shape: PLAIN, script: `${header}${body}\n})` };
}

/** Gives a parser's complaint a stack that points into the file. */
function located(error: Error & { loc?: { line: number; column: number } }, path: string): Error {
  if (!error.loc)
    return new SyntaxError(`${path} is too deeply nested, or uses syntax that is not simulated`);
  // Acorn, whose errors have `raisedAt`, counts columns from 0, and Sucrase from 1.
  const column = error.loc.column + ('raisedAt' in error ? 1 : 0);
  const message = error.message.replace(/ \(\d+:\d+\)$/, '');
  return Object.assign(new SyntaxError(message), {
    at: `SyntaxError: ${message}\n    at ${path}:${error.loc.line}:${column}`,
  });
}
