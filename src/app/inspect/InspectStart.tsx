import { ArrowRight, FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { FORMATS, FORMAT_IDS } from '../../transcripts/formats.ts';
import { INSPECT } from '../routing/route.ts';
import { DropZone, PickButton } from '../ui/FilePicker.tsx';
import type { Picked } from '../ui/picked-files.ts';
import { ToolPage } from '../ui/ToolPage.tsx';
import { inspectLink, openFile, SAMPLES, useOpened, type Sample } from './opened.ts';
import { Reading } from './Reading.tsx';
import { formatName } from '../../transcripts/format-name.ts';
import { useInspectWords } from './words.ts';

/** Two files at once are compared. */
async function open([first, second]: Picked[]): Promise<void> {
  if (!first || !(await openFile('a', first.file))) return;
  const both = second && (await openFile('b', second.file));
  location.assign(inspectLink(both ? { compare: 1 } : {}));
}

const onPick = (picked: Picked[]): void => void open(picked);

export function InspectStart({ gone }: { gone: boolean }): ReactNode {
  const say = useInspectWords().inspect;
  const held = useOpened(({ a }) => (a?.sample === null ? a : null));
  return (
    <ToolPage title={say.title} lede={say.lede}>
      {gone && <p className="callout tone-info">{say.gone}</p>}
      <DropZone onPick={onPick}>
        <h2>{say.drop}</h2>
        <div className="row">
          <PickButton takes="files" className="button primary" onPick={onPick}>
            <FileUp />
            {say.choose}
          </PickButton>
          {held && (
            <a className="button" href={inspectLink()}>
              {say.reopen}
            </a>
          )}
        </div>
        <p className="hint">{say.private}</p>
      </DropZone>
      <Reading />
      <section className="stack">
        <h2>{say.samples}</h2>
        <ul className="side-by-side">
          {(Object.keys(SAMPLES) as Sample[]).map((sample) => (
            <li key={sample}>
              <a className="card stack sample" href={`${INSPECT}?sample=${sample}`}>
                <b>
                  {say.sampleNames[sample][0]} <ArrowRight />
                </b>
                <span className="muted">{say.sampleNames[sample][1]}</span>
              </a>
            </li>
          ))}
        </ul>
        <p className="hint">{say.sampleSource}</p>
      </section>
      <section className="card stack">
        <h2>{say.where}</h2>
        <dl className="facts where">
          {FORMAT_IDS.map((format) => (
            <div key={format}>
              <dt>{formatName(format, say)}</dt>
              <dd>
                <code>{FORMATS[format].where}</code>
              </dd>
            </div>
          ))}
        </dl>
        <p className="hint">{say.onWindows}</p>
      </section>
    </ToolPage>
  );
}
