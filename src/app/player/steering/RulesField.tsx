import { useId, useLayoutEffect, useRef, type FormEvent, type ReactNode } from 'react';
import { Rich } from '../../ui/Rich.tsx';
import { ruleHelp } from '../../../language/en/rule-help.ts';
import { withWords } from '../../words/extra.ts';
import { word } from '../../../language/coded.ts';
import { authored, plain } from '../../../language/rich.ts';
import { translated } from '../../../language/registry.ts';
import { helpWithRules } from './rule-help.ts';
import { VERBATIM } from '../../ui/verbatim.ts';
import './rules-field.css';

const files = import.meta.glob('../../../language/*/rule-help.ts', { eager: true, import: 'ruleHelp' });
const useRuleWords = withWords({ ruleHelp: translated(ruleHelp, files) });

const EXAMPLE = 'prefix_rule(pattern=["git", "push"], decision="forbidden")';

interface RulesFieldProps {
  label: string;
  value: string;
  changed?: boolean;
  onChange(value: string): void;
}

/** Command rules as text. A mistake is explained with a rule that works, and stops the form from being sent. */
export function RulesField({ label, value, changed, onChange }: RulesFieldProps): ReactNode {
  const say = useRuleWords().ruleHelp;
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const help = helpWithRules(value);
  const message = help ? say.atLine(help.line, authored(word(say.mistakes, help.mistake))) : '';
  const invalid = help !== null && help.mistake.code !== 'spacesInWord';
  useLayoutEffect(() => field.current?.setCustomValidity(invalid ? plain(message) : ''), [invalid, message]);
  // In a long dialog this is the last field, and the help would appear out of sight.
  const helping = help !== null;
  useLayoutEffect(() => {
    if (helping && document.activeElement === field.current)
      document.getElementById(id)?.scrollIntoView({ block: 'nearest' });
  }, [helping, id]);
  // The browser's own bubble would say the same again, on top of the example.
  const pointAtField = (event: FormEvent): void => {
    event.preventDefault();
    field.current?.focus();
    document.getElementById(id)?.scrollIntoView({ block: 'nearest' });
  };
  const [offer, another] = help?.offers ?? [];

  return (
    <div className="steering">
      <label>
        {label}
        <textarea
          ref={field}
          onInvalid={pointAtField}
          className="field command"
          rows={3}
          {...VERBATIM}
          aria-invalid={invalid}
          aria-describedby={id}
          data-changed={changed}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      </label>
      {!help && (
        <div id={id} className="hint rule-syntax">
          <p>{say.howTo}</p>
          <code>{EXAMPLE}</code>
        </div>
      )}
      {help && (
        <div id={id} className={`callout rule-help tone-${invalid ? 'bad' : 'warn'}`}>
          <p role="alert">
            <Rich>{message}</Rich>
          </p>
          <p>{!offer ? say.example : another ? say.thisForbids : say.didYouMean}</p>
          <pre>{offer?.rule ?? EXAMPLE}</pre>
          {offer && (
            <div className="row">
              {help.offers.map(({ decision, text }) => (
                <button
                  key={decision}
                  type="button"
                  className="button small"
                  onClick={() => {
                    onChange(text);
                    field.current?.focus();
                  }}
                >
                  {another ? say.write[decision] : say.use}
                </button>
              ))}
            </div>
          )}
        </div>
      )}
    </div>
  );
}
