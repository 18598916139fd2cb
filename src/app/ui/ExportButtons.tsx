import { Copy, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWords } from '../words/words.ts';
import { CopyButton } from './CopyButton.tsx';

interface ExportButtonsProps {
  name: 'evidence' | 'handoff' | 'ledger';
  data: unknown;
  markdown(): string;
}

const RECORD_VERSION = 1;

export function ExportButtons({ name, data, markdown }: ExportButtonsProps): ReactNode {
  const say = useWords().panels.evidence;
  const save = (): void => {
    const json = JSON.stringify(
      { format: `turnlab-${name}`, version: RECORD_VERSION, [name]: data },
      null,
      2,
    );
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([`${json}\n`], { type: 'application/json' }));
    link.download = `${name}.json`;
    link.click();
    URL.revokeObjectURL(link.href);
  };
  return (
    <span className="exports">
      <CopyButton className="button quiet small" icon={<Copy />} label={say.copy} text={markdown} />
      <button className="button quiet small" onClick={save}>
        <Download />
        {say.save}
      </button>
    </span>
  );
}
