import { unzipSync } from 'fflate';
import { isEncrypted, utf8ZipName } from '../../../decoding/zip-names.ts';
import { LIMITS, TOO_MANY_FILES, ZIP_TOO_LARGE } from '../../limits.ts';
import { staysInside } from '../../paths.ts';
import { mistake, type Mistake } from '../../mistake.ts';
import { LoadError, startOf } from '../../problem.ts';
import { litterAmong } from './litter.ts';

export const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;

function pathsIn(zip: Uint8Array): string[] {
  const paths: string[] = [];
  const note = ({ name }: { name: string }): boolean => (paths.push(name.replaceAll('\\', '/')), false);
  const nameOf = (name: Uint8Array): string => {
    if (isEncrypted(name)) throw new Error('The zip is encrypted.');
    return utf8ZipName(name);
  };
  unzipSync(zip, { filter: note, filenameDecoder: nameOf });
  return paths;
}

/** Path → content. The declared sizes are checked first, and no file is inflated past its declared size. */
export function readZip(name: string, bytes: Uint8Array): Map<string, Uint8Array> {
  const failure = (found: Mistake): LoadError => new LoadError(startOf(name), found);
  try {
    const isLitter = litterAmong(pathsIn(bytes));
    const wanted = (path: string): boolean => !/[\\/]$/.test(path) && !isLitter(path.replaceAll('\\', '/'));
    let [files, expanded] = [0, 0];
    unzipSync(bytes, {
      filenameDecoder: utf8ZipName,
      filter({ name: path, size, originalSize }) {
        if (!staysInside(path)) throw failure(mistake('zipPathOutside', { path }));
        if (!wanted(path)) return false;
        expanded += Math.max(size, originalSize);
        // One more than the limit is allowed, since the scenario's own file does not count.
        if (files++ > LIMITS.files) throw failure(TOO_MANY_FILES);
        if (expanded > LIMITS.bytes) throw failure(ZIP_TOO_LARGE);
        return false;
      },
    });
    const contents = unzipSync(bytes, { filter: (file) => wanted(file.name), filenameDecoder: utf8ZipName });
    return new Map(
      Object.entries(contents).map(([path, content]) => {
        if (path.includes('\uFFFD')) throw failure(mistake('zipNameEncoding'));
        return [path.replaceAll('\\', '/').replace(/^\.\//, ''), content];
      }),
    );
  } catch (error) {
    throw error instanceof LoadError ? error : failure(mistake('zipDamaged'));
  }
}
