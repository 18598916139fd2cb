import { BookOpenCheck, FileCode2, FolderArchive, ListChecks, LoaderCircle, Printer } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Text } from '../../core/text.ts';
import {
  COURSE_FORMATS,
  defaultNames,
  exportCourse,
  repeatedId,
  SUFFIXES,
  zipped,
  type CourseFormat,
} from '../../learning/export/formats.ts';
import { idsCollide } from '../../learning/identity.ts';
import { labAuthoringIn } from '../../learning/labs/authoring-words.ts';
import { keptBack } from '../../learning/labs/for-students.ts';
import { eventsOf, ranPython } from '../engine/runner.ts';
import { obtainPython } from '../python/load.ts';
import { useLanguage } from '../storage/preferences.ts';
import type { Mark } from '../ui/Badge.tsx';
import { download } from '../ui/download.ts';
import './class.css';
import { FaultNote, type Fault } from './FaultNote.tsx';
import type { ShelfEntry } from './shelf.ts';
import { useClassWords } from './words.ts';

const ICONS = {
  html: FileCode2,
  site: FolderArchive,
  scorm: BookOpenCheck,
  gift: ListChecks,
  worksheet: Printer,
};

async function read(path: string, signal: AbortSignal): Promise<Uint8Array> {
  // Python's file is large, so it comes with the progress and the retry that a run has.
  const python = /^assets\/python-\w+\.bin$/.test(path) && (await obtainPython(signal));
  if (python) return python;
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

interface CourseExportsProps {
  title: Text | null;
  chosen: readonly Pick<ShelfEntry, 'title' | 'draft' | 'check'>[];
}

export function CourseExports({ title, chosen }: CourseExportsProps): ReactNode {
  const { teaching: say, text, outcomes } = useClassWords();
  const language = useLanguage();
  const [making, setMaking] = useState<CourseFormat | null>(null);
  const [outcome, setOutcome] = useState<(Mark & { faults?: Fault[] }) | null>(null);
  const working = useRef<AbortController>(null);
  useEffect(() => () => working.current?.abort(), []);

  const make = async (format: CourseFormat, signal: AbortSignal): Promise<typeof outcome> => {
    if (chosen.length === 0) return { tone: 'warn', text: say.noneChosen };
    const checked = await Promise.all(
      chosen.map(async (each) => ({ ...each, ...(await each.check(signal)) })),
    );
    const faults = checked.filter((each) => 'errors' in each);
    if (faults.length > 0) return { tone: 'bad', text: say.faults.refused, faults };
    const scenarios = checked.flatMap((each) => ('scenario' in each ? [each.scenario] : []));
    const twin = repeatedId(scenarios);
    if (twin !== null) {
      const twins = scenarios.filter(({ id }) => idsCollide(id, twin));
      return {
        tone: 'bad',
        text: say.sameId(
          twin,
          twins.map((each) => text(each.title)),
        ),
      };
    }
    const names = defaultNames(scenarios);
    const order = { title: title ?? names.title, scenarios, language };
    const { content, unanswerable, unfit, python } = await exportCourse(format, order, {
      read: (path) => read(path, signal),
      eventsOf: (plan) => eventsOf(plan, signal),
      ranPython,
    });
    if (content === null) return { tone: 'warn', text: say.noQuestions };
    const name = `${names.file}${SUFFIXES[format]}${content instanceof Uint8Array ? '' : '.zip'}`;
    download(name, content instanceof Uint8Array ? content : zipped(content));
    const notes = [
      say.made(name),
      python ? say.holdsPython : '',
      ...(format === 'gift' || format === 'worksheet' ? [] : keptBack(scenarios)).map(
        labAuthoringIn(language).keptBack,
      ),
      unfit.length > 0 ? say.unfit(unfit.length) : '',
      unanswerable.length > 0 ? say.unanswerable(outcomes.list(unanswerable)) : '',
    ];
    return { tone: unanswerable.length > 0 ? 'warn' : 'good', text: notes.join(' ').trim() };
  };
  const start = async (format: CourseFormat): Promise<void> => {
    setMaking(format);
    setOutcome(null);
    working.current = new AbortController();
    setOutcome(
      await make(format, working.current.signal).catch((): Mark => ({ tone: 'bad', text: say.failed })),
    );
    setMaking(null);
  };

  return (
    <>
      <ul className="formats">
        {COURSE_FORMATS.map((format) => {
          const Icon = ICONS[format];
          const [name, use] = say.formats[format];
          return (
            <li key={format}>
              <button
                className="choice-tile"
                aria-disabled={making !== null}
                onClick={() => making ?? void start(format)}
              >
                {making === format ? <LoaderCircle className="spin" /> : <Icon />}
                <b>{name}</b> <span className="hint">{use}</span>
              </button>
            </li>
          );
        })}
      </ul>
      <div className="stack" aria-live="polite">
        {outcome && <p className={`callout tone-${outcome.tone}`}>{outcome.text}</p>}
        {outcome?.faults?.map((fault, at) => (
          <FaultNote key={at} {...fault} />
        ))}
      </div>
    </>
  );
}
