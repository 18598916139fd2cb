import { useEffect, useState } from 'react';
import type { Contract } from '../../../core/config/settings.ts';
import type { Files } from '../../../core/tools/called-scripts.ts';

/** The code that reads a check's commands is downloaded only for a workspace that holds Python. */
export function useChecksRunPython(contract: Contract, files: Files): boolean {
  const [reader, setReader] = useState<typeof import('../../../core/tools/runs-python.ts') | null>(null);
  const holdsPython = Object.keys(files).some((path) => path.endsWith('.py'));
  useEffect(() => {
    if (holdsPython) import('../../../core/tools/runs-python.ts').then(setReader, () => setReader(null));
  }, [holdsPython]);
  return reader?.checksRunPython(contract, files) ?? false;
}
