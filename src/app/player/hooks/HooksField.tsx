import { Plus } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import {
  DEFAULT_TIMEOUT,
  HOOK_POINTS,
  isCallPoint,
  isMatcher,
  listHooks,
  LONGEST_TIMEOUT,
  type HookPoint,
  type ListedHook,
} from '../../../core/hooks/hooks.ts';
import { fitsSomeTool } from '../../../core/hooks/tool-use.ts';
import { groupHooks, readSetup, spellSetup, type HookSetup } from '../../../scenario/hook-setup.ts';
import { Rich } from '../../ui/Rich.tsx';
import './hooks.css';
import { useHookWords } from './words.ts';
import { VERBATIM } from '../../ui/verbatim.ts';

interface HooksFieldProps {
  /** Both as a what-if spells them. */
  value: string;
  original: string;
  onChange(value: string): void;
}

const NOTHING: HookSetup = { hooks: {}, scripts: {} };
const AS_CODE = { className: 'field command', ...VERBATIM };

/** The hooks of a turn and the scripts that they run, as a form. */
export function HooksField({ value, original, onChange }: HooksFieldProps): ReactNode {
  const w = useHookWords();
  const { editor: say, points, how } = w.hookPanels;
  const before = readSetup(original) ?? NOTHING;
  const { hooks, scripts } = readSetup(value) ?? before;
  const listed = listHooks(hooks);
  const [point, setPoint] = useState<HookPoint>('PreToolUse');
  const setHooks = (changed: ListedHook[]): void =>
    onChange(spellSetup({ hooks: groupHooks(changed), scripts }));
  const fieldset = useRef<HTMLFieldSetElement>(null);
  const add = (): void => {
    flushSync(() => setHooks([...listed, { point, type: 'command', command: '' }]));
    const commands = fieldset.current?.querySelectorAll<HTMLTextAreaElement>(
      `[aria-label="${point}"] textarea`,
    );
    const added = [...(commands ?? [])].at(-1);
    added?.focus();
    added?.scrollIntoView({ block: 'center' });
  };
  const remove = (at: number): void => {
    // The button that was pressed goes with its hook.
    fieldset.current?.querySelector<HTMLElement>('.add-hook select')?.focus({ preventScroll: true });
    setHooks(listed.toSpliced(at, 1));
  };

  return (
    <fieldset ref={fieldset} className="steering hooks-field">
      <legend>{w.settings.labels.hooks}</legend>
      <p className="hint">
        <Rich>{how}</Rich>
      </p>
      {listed.map((hook, at) => (
        <HookFields
          key={at}
          hook={hook}
          changed={!listHooks(before.hooks).some((old) => JSON.stringify(old) === JSON.stringify(hook))}
          onChange={(changed) => (changed ? setHooks(listed.with(at, changed)) : remove(at))}
        />
      ))}
      {Object.entries(scripts).map(([path, text]) => (
        <label key={path}>
          <code>{path}</code>
          <textarea
            {...AS_CODE}
            rows={8}
            wrap="off"
            value={text}
            data-changed={text !== before.scripts[path]}
            onChange={({ target }) =>
              onChange(spellSetup({ hooks, scripts: { ...scripts, [path]: target.value } }))
            }
          />
        </label>
      ))}
      <div className="add-hook">
        <select
          className="field"
          aria-label={say.point}
          value={point}
          onChange={({ target }) => setPoint(HOOK_POINTS.find((each) => each === target.value) ?? point)}
        >
          {HOOK_POINTS.map((each) => (
            <option key={each} value={each}>
              {`${each} · ${points[each]}`}
            </option>
          ))}
        </select>
        <button type="button" className="button small" onClick={add}>
          <Plus />
          {say.add}
        </button>
      </div>
    </fieldset>
  );
}

interface HookFieldsProps {
  hook: ListedHook;
  changed: boolean;
  /** `null` removes it. */
  onChange(hook: ListedHook | null): void;
}

function HookFields({ hook, changed, onChange }: HookFieldsProps): ReactNode {
  const { editor: say, points } = useHookWords().hookPanels;
  const { point, matcher = '', command, timeout } = hook;
  const hasCall = isCallPoint(point);
  // On the way to 0.05 the field holds “0.0”, which the number alone would turn back into “0”.
  const [typed, setTyped] = useState('');
  return (
    <div className="hook-fields" role="group" aria-label={point}>
      <p>
        <span>
          <code>{point}</code> · {points[point]}
        </span>
        <button type="button" className="event-link" onClick={() => onChange(null)}>
          {say.remove}
        </button>
      </p>
      <label className="whole-row">
        {say.command}
        <textarea
          {...AS_CODE}
          ref={(field) => field?.setCustomValidity(command.trim() ? '' : say.blankCommand)}
          rows={1}
          value={command}
          data-changed={changed}
          onChange={({ target }) => onChange({ ...hook, command: target.value })}
        />
      </label>
      {hasCall && (
        <label>
          {say.matcher}
          <input
            {...AS_CODE}
            ref={(field) => field?.setCustomValidity(isMatcher(matcher) ? '' : say.badMatcher)}
            placeholder={say.allTools}
            value={matcher}
            onChange={({ target }) => onChange({ ...hook, matcher: target.value })}
          />
        </label>
      )}
      <label>
        {say.timeout}
        <input
          className="field"
          type="number"
          min={0.001}
          max={LONGEST_TIMEOUT}
          step="any"
          placeholder={String(DEFAULT_TIMEOUT)}
          value={Number.parseFloat(typed) === timeout ? typed : (timeout ?? '')}
          onChange={({ target }) => {
            setTyped(target.value);
            onChange({ ...hook, timeout: target.value ? target.valueAsNumber : undefined });
          }}
        />
      </label>
      {hasCall && isMatcher(matcher) && !fitsSomeTool(matcher) && (
        <span className="hint whole-row" role="status">
          <Rich>{say.idleMatcher}</Rich>
        </span>
      )}
    </div>
  );
}
