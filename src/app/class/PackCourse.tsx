import { useState, type ReactNode } from 'react';
import { byLesson } from '../../learning/editions.ts';
import { inUnits, type Unit } from '../../learning/units.ts';
import { readStored, store } from '../storage/storage.ts';
import { Badge } from '../ui/Badge.tsx';
import { MoveButtons } from '../ui/MoveButtons.tsx';
import { CourseExports } from './CourseExports.tsx';
import type { ShelfEntry } from './shelf.ts';
import { useClassWords } from './words.ts';

const KEY = 'turnlab.course';
const VERSION = 1;

interface Choice {
  title: string;
  keys: string[];
}

function storedChoice(): Choice {
  const { title, keys } = readStored(KEY);
  return { title: typeof title === 'string' ? title : '', keys: Array.isArray(keys) ? keys.map(String) : [] };
}

export function PackCourse({ shelf }: { shelf: readonly ShelfEntry[] }): ReactNode {
  const w = useClassWords();
  const say = w.teaching.pack;
  const [choice, setChoice] = useState(storedChoice);
  const change = (changed: Partial<Choice>): void => {
    setChoice({ ...choice, ...changed });
    store(KEY, VERSION, changed);
  };
  const chosen = choice.keys.flatMap((key) => shelf.find((each) => each.key === key) ?? []);
  const lessons = byLesson(chosen);
  const numberOf = (entry: ShelfEntry): number =>
    lessons.findIndex((editions) => editions.includes(entry)) + 1;
  const choose = (list: readonly ShelfEntry[]): void => change({ keys: list.map(({ key }) => key) });

  return (
    <div className="side-by-side pack-course">
      <section className="card stack">
        <header className="panel-head">
          <h2>{say.choose}</h2>
          <button
            className="button quiet small"
            onClick={() => choose(chosen.length > 0 ? [] : shelf.filter(({ draft }) => draft === null))}
          >
            {chosen.length > 0 ? say.none : say.all}
          </button>
        </header>
        {inUnits(shelf, ({ unit }) => unit).map((unit, at) => (
          <ShelfUnit key={at} unit={unit} chosen={chosen} onChoose={choose} />
        ))}
      </section>
      <section className="card stack">
        <h2>{say.order}</h2>
        <label className="labelled">
          {say.name}
          <input
            className="field"
            type="text"
            value={choice.title}
            onChange={({ target }) => change({ title: target.value })}
          />
        </label>
        {chosen.length === 0 && <p className="muted">{say.empty}</p>}
        <ol className="ruled">
          {chosen.map((each, at) => (
            <li key={each.key}>
              <span>
                <b className="muted">{numberOf(each)}</b> {w.text(each.title)}
              </span>
              <MoveButtons list={chosen} at={at} onChange={choose} />
            </li>
          ))}
        </ol>
      </section>
      <section className="card stack">
        <h2>{say.take}</h2>
        <CourseExports key={choice.keys.join()} title={choice.title.trim() || null} chosen={chosen} />
        <p className="hint">{say.languages}</p>
      </section>
    </div>
  );
}

interface ShelfUnitProps {
  unit: Unit<ShelfEntry>;
  chosen: readonly ShelfEntry[];
  onChoose(chosen: readonly ShelfEntry[]): void;
}

/** A unit's scenarios, under a box that ticks them all. */
function ShelfUnit({ unit: { title, lessons }, chosen, onChoose }: ShelfUnitProps): ReactNode {
  const w = useClassWords();
  const box = (entries: readonly ShelfEntry[]): ReactNode => {
    const missing = entries.filter((each) => !chosen.includes(each));
    return (
      <input
        type="checkbox"
        checked={missing.length === 0}
        ref={(input) => {
          if (input) input.indeterminate = missing.length > 0 && missing.length < entries.length;
        }}
        onChange={() =>
          onChoose(
            missing.length > 0 ? [...chosen, ...missing] : chosen.filter((each) => !entries.includes(each)),
          )
        }
      />
    );
  };
  return (
    <div className="shelf">
      {title !== null && (
        <label>
          {box(lessons)}
          <b>{w.text(title)}</b>
        </label>
      )}
      <ul>
        {lessons.map((each) => (
          <li key={each.key}>
            <label>
              {box([each])}
              <span>{w.text(each.title)} </span>
              {each.draft !== null && <Badge tone="info" text={w.teaching.pack.draft} />}
            </label>
          </li>
        ))}
      </ul>
    </div>
  );
}
