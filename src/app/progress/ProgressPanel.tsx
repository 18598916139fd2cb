import { Download, Trash2, Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { decodeFile } from '../../decoding/text.ts';
import { merged, withFirstAttemptsUndated } from '../../learning/merging.ts';
import { labWorkIn, readResultFile, type Result } from '../../learning/progress-file.ts';
import { hasTools } from '../site/site.ts';
import { exportProgress } from '../storage/export-progress.ts';
import { forgetLabCode, importLabWork, useLabCode } from '../storage/lab-code.ts';
import { prefer, usePreferences } from '../storage/preferences.ts';
import { changeProgress, useProgress } from '../storage/progress.ts';
import { bytesOf } from '../ui/picked-files.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { PickButton } from '../ui/FilePicker.tsx';
import { SafariNote } from '../ui/SafariNote.tsx';
import { ConfirmErase } from './FreshStart.tsx';
import { HandIn } from './HandIn.tsx';
import './progress-panel.css';
import { useRecordWords } from './words.ts';

export function ProgressPanel(): ReactNode {
  const say = useRecordWords().records.progress;
  const { saved, lms } = useProgress();
  const hasLabWork = useLabCode(({ labs }) => labs.length > 0);
  const questions = usePreferences((preferences) => preferences.questions);
  // The switch belongs under Teach, which an exported course lacks. Whoever finds questions off needs it too.
  const [offersSwitch] = useState(!hasTools || !questions);
  const [outcome, setOutcome] = useState<'imported' | 'not_progress' | 'newer' | null>(null);
  const [erasing, setErasing] = useState(false);
  const [asking, setAsking] = useState<Result | null>(null);

  const merge = (result: Result): void => {
    const { progress } = result;
    importLabWork(labWorkIn(result));
    changeProgress((mine) => merged(mine, lms ? withFirstAttemptsUndated(progress) : progress));
    setOutcome('imported');
  };
  const importFile = async (file: File): Promise<void> => {
    const bytes = await bytesOf(file).catch(() => new Uint8Array());
    const result = readResultFile(decodeFile(bytes).text);
    if (typeof result === 'string') return setOutcome(result);
    setOutcome(null);
    if (result.student === null) merge(result);
    else setAsking(result);
  };

  return (
    <section className="card progress-panel">
      <h2>{say.title}</h2>
      <p className={saved ? 'muted' : 'callout tone-warn'}>
        {saved ? (lms ? say.inLms : say.kept) : lms ? say.notInLms : say.unsaved}
      </p>
      {lms && hasLabWork && <p className="muted">{say.codeInLms}</p>}
      <SafariNote />
      <div className="row">
        <HandIn />
        <button className="button" onClick={exportProgress}>
          <Download />
          {say.export}
        </button>
        <PickButton takes="file" onPick={([picked]) => picked && void importFile(picked.file)}>
          <Upload />
          {say.import}
        </PickButton>
        {(!lms || hasLabWork) && (
          <button className="button danger" onClick={() => setErasing(true)}>
            <Trash2 />
            {lms ? say.eraseCode : say.erase}
          </button>
        )}
        {offersSwitch && (
          <label className="row">
            <input
              type="checkbox"
              checked={questions}
              onChange={({ target }) => prefer({ questions: target.checked })}
            />
            {say.questionsOn}
          </label>
        )}
      </div>
      {outcome && (
        <p className={`callout tone-${outcome === 'imported' ? 'good' : 'bad'}`} role="alert">
          {say[outcome]}
        </p>
      )}
      {asking && (
        <Confirm
          words={[say.importAsk(asking.student ?? ''), say.importWhat, say.import]}
          onConfirm={() => merge(asking)}
          onClose={() => setAsking(null)}
        />
      )}
      {erasing && !lms && <ConfirmErase onClose={() => setErasing(false)} />}
      {erasing && lms && (
        <Confirm
          words={[say.eraseCodeAsk, say.eraseCodeWhat, say.eraseCode]}
          onConfirm={forgetLabCode}
          onClose={() => setErasing(false)}
        />
      )}
    </section>
  );
}
