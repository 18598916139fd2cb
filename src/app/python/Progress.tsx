import type { ReactNode } from 'react';
import file from 'virtual:python-file';
import { usePythonWords } from './words.ts';

/** That share of the download, in megabytes. */
export const megabytes = (share = 1): string => ((share * file.packed.bytes) / 1e6).toFixed(1);

export function Progress({ share, className }: { share: number; className: string }): ReactNode {
  const say = usePythonWords().python;
  const arrived = say.arrived(megabytes(share), megabytes());
  return (
    <label className={className}>
      {say.downloading}
      <progress max={100} value={Math.floor(100 * share)} aria-valuetext={arrived} />
      <span aria-hidden>{arrived}</span>
    </label>
  );
}
