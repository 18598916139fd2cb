import { Download, Trash2, Upload } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { merged, readProgressFile, writeProgressFile } from '../../learning/progress.ts';
import { prefer, usePreferences } from '../preferences.ts';
import { changeProgress, useProgress } from '../progress.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { downloadJson } from '../ui/download.ts';
import { useWords } from '../words/words.ts';

export function ProgressPanel(): ReactNode {
  const w = useWords();
  const say = w.course.progress;
  const { progress, saved } = useProgress();
  const questions = usePreferences((preferences) => preferences.questions);
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<'imported' | 'not_progress' | 'newer' | null>(null);
  const [erasing, setErasing] = useState(false);

  const importFile = async (file: File): Promise<void> => {
    const theirs = readProgressFile(await file.text().catch(() => ''));
    if (typeof theirs !== 'string') changeProgress((mine) => merged(mine, theirs));
    setOutcome(typeof theirs === 'string' ? theirs : 'imported');
  };

  return (
    <section className="card progress-panel">
      <h2>{say.title}</h2>
      <p className={saved ? 'muted' : 'callout tone-warn'}>{saved ? say.kept : say.unsaved}</p>
      <div className="row">
        <button
          className="button"
          onClick={() => downloadJson('turnlab-progress.json', writeProgressFile(progress))}
        >
          <Download />
          {say.export}
        </button>
        <button className="button" onClick={() => picker.current?.click()}>
          <Upload />
          {say.import}
        </button>
        <button className="button danger" onClick={() => setErasing(true)}>
          <Trash2 />
          {say.erase}
        </button>
        <label className="row">
          <input
            type="checkbox"
            checked={questions}
            onChange={({ target }) => prefer({ questions: target.checked })}
          />
          {say.questionsOn}
        </label>
      </div>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) void importFile(file);
          target.value = '';
        }}
      />
      {outcome && (
        <p className={`callout tone-${outcome === 'imported' ? 'good' : 'bad'}`} role="alert">
          {say[outcome]}
        </p>
      )}
      {erasing && (
        <Dialog title={say.eraseAsk} onClose={() => setErasing(false)}>
          <form method="dialog" className="steering">
            <p>{say.eraseWhat}</p>
            <div className="row">
              <button className="button">{w.steering.edit.cancel}</button>
              <button className="button danger" onClick={() => changeProgress(() => ({}))}>
                {say.erase}
              </button>
            </div>
          </form>
        </Dialog>
      )}
    </section>
  );
}
