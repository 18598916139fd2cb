import { HOME, WORKSPACE_ROOT } from '../../core/workspace-port.ts';
import { START_OF_TIME } from '../clock.ts';
import { LIBRARY_COMMANDS, OWN_COMMANDS, PROGRAMS, PYTHON_PROGRAMS } from '../command-names.ts';
import { toBytes } from './bytes.ts';
import {
  emptyDirectory,
  EXECUTABLE_MODE,
  nodeAt,
  withNode,
  type Directory,
  type File,
  type Node,
} from './tree.ts';

function systemFile(content: string, mode: number): File {
  return { kind: 'file', bytes: toBytes(content), mode, modified: START_OF_TIME, system: true };
}

const COMMAND = systemFile('This command is built into the simulator.\n', EXECUTABLE_MODE);

export const programPath = (name: string): string => `/usr/bin/${name}`;

function buildSystem(): Directory {
  const folder = emptyDirectory(START_OF_TIME);
  const nodes: [string, Node][] = [
    [WORKSPACE_ROOT, folder],
    [HOME, folder],
    ['/tmp', { ...folder, mode: 0o1777 }],
    // Empty, but there: a write to one is then refused by the sandbox, not by a missing folder.
    ...['/etc', '/opt', '/root', '/srv', '/var/log', '/var/tmp', '/usr/local/bin'].map(
      (path): [string, Node] => [path, folder],
    ),
    ['/dev/fd', folder],
    ['/dev/null', systemFile('', 0o666)],
    ['/bin', { kind: 'link', target: 'usr/bin', mode: 0o777, modified: START_OF_TIME }],
    ...[...LIBRARY_COMMANDS, ...OWN_COMMANDS, ...PROGRAMS].map((name): [string, Node] => [
      programPath(name),
      COMMAND,
    ]),
  ];
  return nodes.reduce((root, [path, node]) => withNode(root, path, node, START_OF_TIME), folder);
}

/** The machine before any scenario's files are laid over it. */
export const SYSTEM: Directory = buildSystem();

/** A saved machine may be older than some of its programs. */
export function withNewerPrograms(root: Directory): Directory {
  if (nodeAt(root, programPath(''))?.kind !== 'directory') return root;
  const missing = PYTHON_PROGRAMS.map(programPath).filter((path) => !nodeAt(root, path));
  return missing.reduce((tree, path) => withNode(tree, path, COMMAND, START_OF_TIME), root);
}

export function isSystem(path: string, node: Node): boolean {
  if (node.kind === 'link') return path === '/bin';
  return node.kind === 'file' && node.system === true;
}
