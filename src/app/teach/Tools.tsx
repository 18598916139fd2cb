import {
  ChartColumn,
  ClipboardCheck,
  FolderGit2,
  Package,
  PencilLine,
  ScrollText,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { authored } from '../../language/rich.ts';
import { CLASS, INSPECT, STUDIO } from '../routing/route.ts';
import { prefer, usePreferences } from '../storage/preferences.ts';
import { Rich } from '../ui/Rich.tsx';
import { ToolPage } from '../ui/ToolPage.tsx';
import './tools.css';
import { weekLink, type Week } from './weeks.ts';
import { useTeachWords } from './words.ts';

/** The one place from which an instructor reaches every tool. */
export function Tools({ weeks }: { weeks: readonly Week[] }): ReactNode {
  const { teach: say, page } = useTeachWords();
  return (
    <ToolPage title={page.site.teach} lede={say.lede}>
      <section className="card stack">
        <h2>{say.plans.title}</h2>
        <p className="muted">{say.plans.text}</p>
        <ol className="weeks">
          {weeks.map(({ number, topic, summary }) => (
            <li key={number}>
              <a href={weekLink(number)}>
                <span className="hint">{say.plans.week(number)}</span> <b>{topic}</b>{' '}
                <span className="hint">{summary}</span>
              </a>
            </li>
          ))}
        </ol>
      </section>
      <div className="side-by-side">
        <section className="card stack">
          <h2>{say.lecture.title}</h2>
          <Switch preference="presenter" words={[page.site.presenter, say.lecture.presenter]} />
          <Switch preference="questions" words={say.lecture.questions} />
          <p className="hint">{say.lecture.here}</p>
        </section>
        <section className="card stack">
          <h2>{say.class.title}</h2>
          <Tool link={CLASS} Icon={Package} words={say.class.pack} />
          <Tool link={`${CLASS}?results`} Icon={ChartColumn} words={say.class.results} />
          <Tool link={`${CLASS}?grade`} Icon={ClipboardCheck} words={say.class.grade} />
        </section>
        <section className="card stack">
          <h2>{say.own.title}</h2>
          <Tool link={STUDIO} Icon={PencilLine} words={say.own.studio} />
          <Tool link={STUDIO} Icon={FolderGit2} words={say.own.repository} />
          <Tool link={INSPECT} Icon={ScrollText} words={say.own.transcript} />
          <p className="hint">
            <Rich>{authored(say.own.record)}</Rich>
          </p>
        </section>
      </div>
    </ToolPage>
  );
}

/** A name, and what it is for. */
type Words = readonly string[];

function Tool({
  link,
  Icon,
  words: [name, use],
}: {
  link: string;
  Icon: LucideIcon;
  words: Words;
}): ReactNode {
  return (
    <a className="choice-tile" href={link}>
      <Icon />
      <b>{name}</b> <span className="hint">{use}</span>
    </a>
  );
}

function Switch({
  preference,
  words: [name, use],
}: {
  preference: 'presenter' | 'questions';
  words: Words;
}): ReactNode {
  const isOn = usePreferences((preferences) => preferences[preference]);
  return (
    <label className="choice-tile">
      <input
        type="checkbox"
        checked={isOn}
        onChange={({ target }) => prefer({ [preference]: target.checked })}
      />
      <b>{name}</b> <span className="hint">{use}</span>
    </label>
  );
}
