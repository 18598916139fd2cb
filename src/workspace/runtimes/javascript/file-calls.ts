import { fromLatin1, joinBytes, toBytes, toLatin1 } from '../../files/bytes.ts';
import type { FileAccess } from '../../program.ts';
import type { Content, HostCalls } from './protocol.ts';

type FileCalls = Pick<
  HostCalls,
  'stat' | 'read' | 'writeFile' | 'list' | 'makeDirectory' | 'remove' | 'rename'
>;

export function fileCalls(files: FileAccess): FileCalls {
  return {
    stat: (path) => files.stat(path),
    read: (path, encoding) => (encoding === 'utf8' ? files.readText(path) : toLatin1(files.readBytes(path))),
    writeFile(path, content, append) {
      if (append && !files.mayRead(path)) return files.append(path, bytesOf(content));
      const before = append && files.stat(path) ? files.readBytes(path) : new Uint8Array();
      files.write(path, joinBytes([before, bytesOf(content)]));
    },
    list: (path) => files.list(path),
    makeDirectory: (path, recursive) => files.makeDirectory(path, { recursive }),
    remove: (path, recursive) => files.remove(path, { recursive }),
    rename: (from, to) => files.rename(from, to),
  };
}

/** False too where the path leads through a file or a loop of links. */
export function isKind(files: FileAccess, path: string, kind: 'file' | 'directory'): boolean {
  try {
    return files.stat(path)?.kind === kind;
  } catch {
    return false;
  }
}

function bytesOf({ encoding, text }: Content): Uint8Array {
  return encoding === 'utf8' ? toBytes(text) : fromLatin1(text);
}
