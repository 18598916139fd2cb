import { Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Dialog } from '../ui/Dialog.tsx';
import { useStudioWords } from './words.ts';
import { VERBATIM } from '../ui/verbatim.ts';

interface FileTabsProps {
  main: string;
  paths: readonly string[];
  /** `null` is the scenario's own file. */
  current: string | null;
  disabled: boolean;
  onChoose(path: string | null): void;
}

/** A workspace with more files than this has tabs only for those opened last, and a search for the rest. */
const MOST_TABS = 14;
/** More tabs than this may scroll out of sight, so the search is offered beside them. */
const TABS_IN_SIGHT = 4;
const RECENT_TABS = 3;
const MOST_LISTED = 200;

const keepInView = (tab: HTMLElement | null): void => {
  if (tab?.parentElement) tab.parentElement.scrollLeft += overhangOf(tab, tab.parentElement);
};

function overhangOf(tab: HTMLElement, bar: HTMLElement): number {
  const [inner, outer] = [tab.getBoundingClientRect(), bar.getBoundingClientRect()];
  return Math.max(0, inner.right - outer.right) || Math.min(0, inner.left - outer.left);
}

export function FileTabs({ main, paths, current, disabled, onChoose }: FileTabsProps): ReactNode {
  const say = useStudioWords().studio;
  const [recent, setRecent] = useState<string[]>([]);
  const [searching, setSearching] = useState(false);
  if (current !== null && !recent.includes(current)) setRecent([...recent, current].slice(-RECENT_TABS));
  const isMany = paths.length > MOST_TABS;
  const shown = isMany ? recent.filter((path) => paths.includes(path)) : paths;
  return (
    <>
      <div className="file-tabs" role="group" aria-label={say.files}>
        {[null, ...shown].map((each) => (
          <button
            key={each ?? ''}
            ref={each === current ? keepInView : undefined}
            aria-pressed={each === current}
            aria-disabled={each !== null && disabled}
            onClick={() => disabled || onChoose(each)}
          >
            {each ?? main}
          </button>
        ))}
      </div>
      {paths.length > TABS_IN_SIGHT && (
        <button
          className="button quiet small"
          aria-haspopup="dialog"
          aria-disabled={disabled}
          onClick={() => setSearching(!disabled)}
        >
          <Search />
          {say.findFile.act(paths.length)}
        </button>
      )}
      {searching && <FileSearch paths={paths} onChoose={onChoose} onClose={() => setSearching(false)} />}
    </>
  );
}

function FileSearch({
  paths,
  onChoose,
  onClose,
}: Pick<FileTabsProps, 'paths' | 'onChoose'> & { onClose(): void }): ReactNode {
  const say = useStudioWords().studio.findFile;
  const [typed, setTyped] = useState('');
  const words = typed.toLowerCase().split(/\s+/);
  const found = paths.filter((path) => words.every((word) => path.toLowerCase().includes(word)));
  return (
    <Dialog title={say.title} onClose={onClose}>
      {/* Enter in the field presses the form's first button, which is the first file found. */}
      <form
        method="dialog"
        className="stack file-search"
        onSubmit={(event) => found.length > 0 || event.preventDefault()}
      >
        <label className="labelled">
          {say.search}
          <input
            className="field"
            type="text"
            {...VERBATIM}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
        <ul>
          {found.slice(0, MOST_LISTED).map((path) => (
            <li key={path}>
              <button onClick={() => onChoose(path)}>{path}</button>
            </li>
          ))}
        </ul>
        <p className="hint" role="status">
          {found.length > MOST_LISTED ? say.many(MOST_LISTED, found.length) : say.found(found.length)}
        </p>
      </form>
    </Dialog>
  );
}
