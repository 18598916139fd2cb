import type * as Ast from 'acorn';
import { ancestor } from 'acorn-walk';
import { DEFAULT_NAME, IMPORT_NAME, type ModuleRequest, type ModuleShape } from '../protocol.ts';
import type { Edits } from './edits.ts';
import { declaredNames, hoistMocks } from './hoist.ts';

/**
 * Redirects `import()` and `import.meta` to our loader, and has caught errors reworded as Node's.
 * Tells whether there is a top-level `await`.
 */
export function rewriteExpressions(program: Ast.Program, edits: Edits): boolean {
  let awaits = false;
  const noteAwait = (parents: Ast.Node[]): void => {
    awaits ||= !parents.some((parent) => parent.type.includes('Function'));
  };
  const redirect = (node: Ast.Node): void =>
    edits.replace(node.start, node.start + 'import'.length, IMPORT_NAME);
  ancestor(program, {
    ImportExpression: redirect,
    MetaProperty(node) {
      if (node.meta.name === 'import') redirect(node);
    },
    CatchClause({ param, body }) {
      if (param?.type === 'Identifier') edits.insert(body.start + 1, `${IMPORT_NAME}.caught(${param.name});`);
    },
    AwaitExpression: (_node, _state, parents) => noteAwait(parents),
    ForOfStatement(node, _state, parents) {
      if (node.await) noteAwait(parents);
    },
  });
  return awaits;
}

type Interface = Pick<ModuleShape, 'requests' | 'exports'>;

/** Takes the `import` and `export` statements out of a module, and returns what they said. */
export function rewriteModule(
  program: Ast.Program,
  edits: Edits,
  underVitest: boolean,
): Interface & { hoisted: string[] } {
  const found: Interface = { requests: [], exports: [] };
  const hoisted = underVitest ? hoistMocks(program, edits) : [];
  for (const node of program.body) {
    if (node.type === 'ExportDefaultDeclaration') {
      found.exports.push(['default', rewriteDefault(node, edits)]);
    } else if (node.type === 'ExportNamedDeclaration' && node.declaration) {
      for (const name of declaredNames(node.declaration)) found.exports.push([name, name]);
      edits.replace(node.start, node.declaration.start, ';');
    } else if (node.type === 'ExportNamedDeclaration' && !node.source) {
      for (const { exported, local } of node.specifiers)
        found.exports.push([nameOf(exported), nameOf(local)]);
      edits.replace(node.start, node.end, ';');
    } else if ('source' in node && node.source) {
      found.requests.push(readRequest(node, node.source));
      edits.replace(node.start, node.end, ';');
    }
  }
  detachCalls(program, edits, new Set(found.requests.flatMap(({ imports }) => imports.map(({ as }) => as))));
  return { ...found, hoisted };
}

/** Imports are properties of a `with` object, which `f()` would pass as `this`. `(0,f)()` passes nothing. */
function detachCalls(program: Ast.Program, edits: Edits, imported: Set<string>): void {
  ancestor(program, {
    CallExpression({ callee }, _state, parents) {
      if (callee.type !== 'Identifier' || !imported.has(callee.name)) return;
      // A bracket that opens a statement would continue the line above, if that has no semicolon.
      const index = parents.findLastIndex(
        ({ type, start }) => type === 'ExpressionStatement' && start === callee.start,
      );
      const opensStatement = /^(Program|BlockStatement|StaticBlock|SwitchCase)$/.test(
        parents[index - 1]?.type ?? '',
      );
      edits.replace(callee.start, callee.end, `${opensStatement ? ';' : ''}(0,${callee.name})`);
    },
  });
}

function readRequest(
  node: Ast.ImportDeclaration | Ast.ExportNamedDeclaration | Ast.ExportAllDeclaration,
  source: Ast.Literal,
): ModuleRequest {
  const { line, column } = node.loc?.start ?? { line: 1, column: 0 };
  const request: ModuleRequest = {
    specifier: String(source.value),
    line,
    column: column + 1,
    imports: [],
    reexports: [],
    reexportsAll: false,
  };
  if (node.type === 'ImportDeclaration') {
    request.imports = node.specifiers.map((each) => ({ name: importedName(each), as: each.local.name }));
  } else if (node.type === 'ExportNamedDeclaration') {
    request.reexports = node.specifiers.map((each) => ({
      name: nameOf(each.local),
      as: nameOf(each.exported),
    }));
  } else if (node.exported) request.reexports = [{ name: '*', as: nameOf(node.exported) }];
  else request.reexportsAll = true;
  return request;
}

function importedName(specifier: Ast.ImportDeclaration['specifiers'][number]): string {
  if (specifier.type === 'ImportSpecifier') return nameOf(specifier.imported);
  return specifier.type === 'ImportDefaultSpecifier' ? 'default' : '*';
}

/** Returns the local name of what is exported. */
function rewriteDefault(node: Ast.ExportDefaultDeclaration, edits: Edits): string {
  const { declaration } = node;
  if (
    (declaration.type === 'FunctionDeclaration' || declaration.type === 'ClassDeclaration') &&
    declaration.id
  ) {
    edits.replace(node.start, declaration.start, ';');
    return declaration.id.name;
  }
  edits.replace(node.start, node.start + 'export default'.length, `;let ${DEFAULT_NAME}=`);
  edits.insert(node.end, ';');
  return DEFAULT_NAME;
}

function nameOf(node: Ast.Identifier | Ast.Literal): string {
  return node.type === 'Identifier' ? node.name : String(node.value);
}
