import type * as Ast from 'acorn';
import { simple } from 'acorn-walk';
import type { Edits } from './edits.ts';

/**
 * Vitest runs `vi.mock`, `vi.unmock` and `vi.hoisted` before a file's imports. Each such statement
 * becomes a function declaration, which JavaScript hoists for us. The loader calls these functions,
 * whose names are returned, and puts the variables that they return into the module's scope.
 */
export function hoistMocks(program: Ast.Program, edits: Edits): string[] {
  const names: string[] = [];
  const topLevel = new Set<Ast.Node>(program.body);
  const hoist = (node: Ast.Node, variables: string[]): void => {
    const name = `_$hoisted${names.length}`;
    names.push(name);
    const [before, after] = [`;async function ${name}(){`, `;return{${variables.join()}}}`];
    if (!topLevel.has(node)) return edits.moveToEnd(node.start, node.end, before, after);
    edits.insert(node.start, before);
    edits.insert(node.end, after);
  };
  simple(program, {
    CallExpression(node) {
      // In `vi.mock(import('./x'))` the import is there for its type, and must not run.
      const [first] = node.arguments;
      const target = first?.type === 'AwaitExpression' ? first.argument : first;
      if (
        first &&
        target?.type === 'ImportExpression' &&
        /^(mock|unmock|doMock|doUnmock)$/.test(viMethod(node))
      ) {
        edits.replace(first.start, target.start, '');
        edits.replace(target.start, target.start + 'import'.length, '');
      }
    },
    ExpressionStatement(node) {
      if (/^(mock|unmock|hoisted)$/.test(viMethod(node.expression))) hoist(node, []);
    },
    VariableDeclaration(node) {
      const isHoisted = node.declarations.some(({ init }) => init && viMethod(init) === 'hoisted');
      if (isHoisted && topLevel.has(node)) hoist(node, declaredNames(node));
    },
  });
  return names;
}

/** The `x` of `vi.x(…)` or `await vi.x(…)`, or else nothing. */
function viMethod(node: Ast.Expression): string {
  if (node.type === 'AwaitExpression') return viMethod(node.argument);
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return '';
  const { object, property } = node.callee;
  const onVi = object.type === 'Identifier' && (object.name === 'vi' || object.name === 'vitest');
  return onVi && property.type === 'Identifier' ? property.name : '';
}

export function declaredNames(node: Ast.Declaration | Ast.Pattern | Ast.AssignmentProperty | null): string[] {
  switch (node?.type) {
    case 'Identifier':
      return [node.name];
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
      return [node.id.name];
    case 'VariableDeclaration':
      return node.declarations.flatMap(({ id }) => declaredNames(id));
    case 'ObjectPattern':
      return node.properties.flatMap(declaredNames);
    case 'ArrayPattern':
      return node.elements.flatMap(declaredNames);
    case 'Property':
      return declaredNames(node.value);
    case 'RestElement':
      return declaredNames(node.argument);
    case 'AssignmentPattern':
      return declaredNames(node.left);
    default:
      return [];
  }
}
