import { Copy, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWords } from '../words/words.ts';
import { CopyButton } from './CopyButton.tsx';
import { download } from './download.ts';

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
    download(`${name}.json`, `${json}\n`);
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
