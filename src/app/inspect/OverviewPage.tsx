import { ArrowRight, Columns2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { INSPECT } from '../routing/route.ts';
import { Disclosure } from '../ui/Disclosure.tsx';
import { PickButton } from '../ui/FilePicker.tsx';
import { useScrollToTop } from '../ui/new-page.ts';
import type { Picked } from '../ui/picked-files.ts';
import { ToolPage } from '../ui/ToolPage.tsx';
import { ClaimAndTests, Figures, Warnings } from './findings.tsx';
import { inspectLink, openFile, SAMPLES, type Opened } from './opened.ts';
import { Reading } from './Reading.tsx';
import { Search } from './Search.tsx';
import { formatName } from '../../transcripts/format-name.ts';
import { useInspectWords } from './words.ts';

async function compareWith([other]: Picked[]): Promise<void> {
  if (other && (await openFile('b', other.file))) location.assign(inspectLink({ compare: 1 }));
}

const linkTo = (seq: number): string => inspectLink({ at: seq });

export function OverviewPage({ opened }: { opened: Opened }): ReactNode {
  const say = useInspectWords().inspect;
  const { name, format, sample, overview } = opened;
  const otherSample = sample && Object.keys(SAMPLES).find((each) => each !== sample);
  useScrollToTop(opened);
  const compare = (
    <>
      <Columns2 />
      {say.compare}
    </>
  );
  return (
    <ToolPage
      title={name}
      lede={`${formatName(format, say)} · ${sample ? say.sampleSource : say.onlyProven}`}
    >
      <div className="row">
        <a className="button primary" href={linkTo(0)}>
          {say.stepThrough}
          <ArrowRight />
        </a>
        {otherSample ? (
          <a className="button" href={inspectLink({ with: otherSample, compare: 1 })}>
            {compare}
          </a>
        ) : (
          <PickButton takes="file" onPick={(picked) => void compareWith(picked)}>
            {compare}
          </PickButton>
        )}
        <a className="button quiet" href={INSPECT}>
          {say.another}
        </a>
      </div>
      <Reading />
      <div className="stack">
        <Figures opened={opened} />
        {overview.replayed > 0 && <p className="callout tone-info">{say.replayed(overview.replayed)}</p>}
        {overview.withdrawn > 0 && <p className="callout tone-info">{say.withdrawn(overview.withdrawn)}</p>}
        <Skipped opened={opened} />
        <div className="side-by-side">
          <ClaimAndTests opened={opened} linkTo={linkTo} />
        </div>
        <section className="card stack">
          <Warnings opened={opened} linkTo={linkTo} />
        </section>
        <section className="card stack">
          <h2>{say.everything}</h2>
          <Search opened={opened} linkTo={linkTo} />
        </section>
      </div>
    </ToolPage>
  );
}

function Skipped({ opened: { skipped } }: { opened: Opened }): ReactNode {
  const say = useInspectWords().inspect;
  const total = skipped.reduce((sum, { count }) => sum + count, 0);
  return (
    total > 0 && (
      <Disclosure className="callout tone-warn" summary={<strong>{say.skipped(total)}</strong>}>
        <ul>
          {skipped.map(({ kind, count, firstLine }) => (
            <li key={kind}>
              {kind === null ? say.broken : <code>{kind}</code>} {say.times(count, firstLine)}
            </li>
          ))}
        </ul>
      </Disclosure>
    )
  );
}
