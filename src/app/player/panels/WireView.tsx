import { Copy } from 'lucide-react';
import { useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { wire } from '../../../language/en/wire.ts';
import { translated } from '../../../language/registry.ts';
import { exchangeOf } from '../../../wire/exchange.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { printable } from '../../ui/Output.tsx';
import { Rich } from '../../ui/Rich.tsx';
import { withWords } from '../../words/extra.ts';
import { useScene } from '../state/scene.ts';
import './wire.css';

const useWireWords = withWords({
  wire: translated(wire, import.meta.glob('../../../language/*/wire.ts', { eager: true, import: 'wire' })),
});

/** The latest request and its reply, as the JSON of a Chat Completions API. */
export function WireView({ number }: { number: number }): ReactNode {
  const say = useWireWords().wire;
  const { plan, view } = useScene();
  const exchange = useMemo(() => exchangeOf(view.past, plan.tools), [view, plan]);
  if (!exchange) return null;
  const { request, reply } = exchange;
  return (
    <>
      <p className="hint">
        <Rich>{say.intro}</Rich>
      </p>
      <Json title={say.request(number)} copy={say.copyRequest} value={request} />
      {reply ? (
        <Json title={say.reply} copy={say.copyReply} value={reply} />
      ) : (
        <>
          <h3>{say.reply}</h3>
          <p className="muted">{say.noReply}</p>
        </>
      )}
      <p className="hint">
        <Rich>{say.simulated}</Rich>
      </p>
    </>
  );
}

const ASSISTANT_IN_REQUEST = '      "role": "assistant",';

interface JsonProps {
  title: string;
  copy: string;
  value: object;
}

function Json({ title, copy, value }: JsonProps): ReactNode {
  const text = JSON.stringify(value, null, 2);
  const box = useRef<HTMLPreElement>(null);
  const lines = printable(text).split('\n');
  // A request opens at the model's last message, where the ids of its calls and their results meet.
  const opensAt = Math.max(0, lines.lastIndexOf(ASSISTANT_IN_REQUEST) - 1);
  useLayoutEffect(() => {
    const line = box.current?.children[opensAt];
    if (line instanceof HTMLElement) box.current?.scrollTo(0, opensAt > 0 ? line.offsetTop : 0);
  }, [text, opensAt]);
  return (
    <>
      <header className="panel-head">
        <h3>{title}</h3>
        <span className="exports">
          <CopyButton className="button quiet small" icon={<Copy />} label={copy} text={() => text} />
        </span>
      </header>
      <pre ref={box} className="output api-json" role="region" aria-label={title} tabIndex={0}>
        {lines.map((line, at) => (
          <JsonLine key={at} line={line} />
        ))}
      </pre>
    </>
  );
}

/** A long line wraps under its own indentation, so that the nesting stays visible. */
function JsonLine({ line }: { line: string }): ReactNode {
  const [, indent = '', key = '', rest = ''] = /^( *)("\w+":)?(.*)$/s.exec(line) ?? [];
  const hanging = indent.length + 2;
  return (
    <span style={{ paddingLeft: `${hanging}ch`, textIndent: `-${hanging}ch` }}>
      {indent}
      <b>{key}</b>
      {`${rest}\n`}
    </span>
  );
}
