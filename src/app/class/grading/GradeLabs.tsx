import { useMemo, useState, type ReactNode } from 'react';
import { DropZone } from '../../ui/FilePicker.tsx';
import type { Picked } from '../../ui/picked-files.ts';
import { VERBATIM } from '../../ui/verbatim.ts';
import { PickHandedIn } from '../PickHandedIn.tsx';
import type { ShelfEntry } from '../shelf.ts';
import { useClassWords } from '../words.ts';
import { Grades } from './Grades.tsx';
import { addSubmissions, clearSubmissions, useGrading } from './store.ts';
import { useChosenLab, type ChosenLab } from './useChosenLab.ts';
import { useGradingWords } from './words.ts';
import './grading.css';

const onPick = (picked: Picked[]): void => void addSubmissions(picked);

export function GradeLabs({ shelf }: { shelf: readonly ShelfEntry[] }): ReactNode {
  const w = useGradingWords();
  const say = w.grading.page;
  const { results } = useClassWords().teaching;
  const { chosen, given, reading } = useGrading();
  const labs = useMemo(() => shelf.filter(({ lab }) => lab), [shelf]);
  const entry = labs.find(({ key }) => key === chosen);
  const [graded, retry] = useChosenLab(entry, labs, given);
  if (labs.length === 0) return <p className="callout tone-info">{say.noLabs}</p>;
  return (
    <>
      <section className="card stack steering grading-choice">
        <label>
          {say.lab}
          <select
            className="field"
            value={entry?.key ?? ''}
            onChange={({ target }) => useGrading.setState({ chosen: target.value, stopped: null })}
          >
            <option value="" disabled>
              {say.chooseLab}
            </option>
            {labs.map(({ key, title, draft }) => (
              <option key={key} value={key}>
                {draft === null ? w.text(title) : say.draft(w.text(title))}
              </option>
            ))}
          </select>
        </label>
        <SeedField />
        <div aria-live="polite">{graded && <AboutLab graded={graded} onRetry={retry} />}</div>
        <p className="hint" id="seed-use">
          {say.seedUse}
        </p>
      </section>
      <DropZone onPick={onPick}>
        <p>{say.drop}</p>
        <div className="row">
          <PickHandedIn onPick={onPick} />
          {given.length > 0 && (
            <button className="button quiet" onClick={clearSubmissions}>
              {results.clear}
            </button>
          )}
        </div>
        <p className="hint" aria-live="polite">
          {reading > 0 ? say.reading : say.how}
        </p>
      </DropZone>
      {given.length > 0 && !entry && (
        <p className="callout tone-info" role="status">
          {say.needsLab}
        </p>
      )}
      {given.length > 0 && graded && 'lab' in graded && <Grades given={given} graded={graded} />}
    </>
  );
}

/** Each seed grades the whole class again, so it counts only once it is typed in full. */
function SeedField(): ReactNode {
  const [typed, setTyped] = useState(useGrading.getState().seed);
  const apply = (): void => useGrading.setState({ seed: typed });
  return (
    <label>
      {useGradingWords().grading.page.seed}
      <input
        className="field"
        type="text"
        {...VERBATIM}
        autoComplete="off"
        aria-describedby="seed-use"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={apply}
        onKeyDown={({ key }) => key === 'Enter' && apply()}
      />
    </label>
  );
}

function AboutLab({ graded, onRetry }: { graded: ChosenLab; onRetry(): void }): ReactNode {
  const w = useGradingWords();
  const say = w.grading.page;
  if ('problem' in graded)
    return (
      <p className="callout tone-bad">
        {say[graded.problem]}{' '}
        {graded.problem === 'notLoaded' && (
          <button className="event-link" onClick={onRetry}>
            {say.retry}
          </button>
        )}
      </p>
    );
  const { cases, privateCases } = graded.lab;
  return privateCases ? (
    <p className="callout tone-warn">
      {w.outcomes.sentences([w.grading.lacksPrivate(privateCases), say.openOwn])}
    </p>
  ) : (
    <p className="hint">{say.cases(cases.length, cases.filter((each) => each.private).length)}</p>
  );
}
