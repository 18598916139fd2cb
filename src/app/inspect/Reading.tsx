import type { ReactNode } from 'react';
import { FORMAT_IDS } from '../../transcripts/formats.ts';
import { stopReading, useOpened } from './opened.ts';
import { formatName } from '../../transcripts/format-name.ts';
import { useInspectWords } from './words.ts';

/** How far a file has been read, or why it could not be. */
export function Reading(): ReactNode {
  const w = useInspectWords();
  const say = w.inspect;
  const { reading, refused } = useOpened();
  if (reading) {
    return (
      <div className="card reading">
        <label>
          <span className="clipped">{say.reading(reading.name)}</span>
          <progress value={reading.share} />
        </label>
        <button className="button small" onClick={stopReading}>
          {w.steering.edit.cancel}
        </button>
      </div>
    );
  }
  const formats = w.outcomes.clauses(FORMAT_IDS.map((format) => formatName(format, say)));
  return (
    refused && (
      <p className="callout tone-bad" role="alert">
        <strong>{refused.name}</strong>{' '}
        {refused.agent ? say.foreign(refused.agent) : say.refused[refused.problem]}{' '}
        {refused.problem === 'unknown_format' && say.formats(formats)}
      </p>
    )
  );
}
