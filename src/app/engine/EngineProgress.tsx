import type { ReactNode } from 'react';
import { useWords } from '../words/words.ts';
import { useEngineDownload } from './download.ts';

export function EngineProgress(): ReactNode {
  const { engineLoading } = useWords().page.problems;
  const percent = useEngineDownload((download) => download.percent);
  return (
    percent !== null && (
      <label className="engine-progress">
        {engineLoading}
        <progress max={100} value={percent} />
        <span aria-hidden>{percent}%</span>
      </label>
    )
  );
}
