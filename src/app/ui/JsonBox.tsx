import { Copy } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { CopyButton } from './CopyButton.tsx';
import './json-box.css';
import { printable } from './Output.tsx';

interface JsonBoxProps {
  title: string;
  /** The label of the button that copies `exact`, or else `text`. */
  copy: string;
  text: string;
  exact?: string;
  /** The line that it is scrolled to, and those that stand out. They count from 0. */
  opensAt?: number;
  marked?: ReadonlySet<number>;
  /** The last line of interest. Spare room goes to the lines before `opensAt`, not to those after this one. */
  endsAt?: number;
  /** What stands between the heading and the box. */
  children?: ReactNode;
}

export function JsonBox({
  title,
  copy,
  text,
  exact = text,
  opensAt = 0,
  endsAt,
  marked,
  children,
}: JsonBoxProps): ReactNode {
  const box = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    const pre = box.current;
    const [first, last] = [pre?.children[opensAt], pre?.children[endsAt ?? -1]];
    if (!pre || !(first instanceof HTMLElement)) return;
    const furthest =
      last instanceof HTMLElement ? last.offsetTop + last.offsetHeight - pre.clientHeight : Infinity;
    pre.scrollTo(0, opensAt > 0 ? Math.min(first.offsetTop, furthest) : 0);
  }, [text, opensAt, endsAt]);
  return (
    <>
      <header className="panel-head">
        <h3>{title}</h3>
        <span className="exports">
          <CopyButton className="button quiet small" icon={<Copy />} label={copy} text={() => exact} />
        </span>
      </header>
      {children}
      <pre ref={box} className="output api-json" role="region" aria-label={title} tabIndex={0}>
        {printable(text)
          .split('\n')
          .map((line, at) => (
            <JsonLine key={at} line={line} marked={marked?.has(at)} />
          ))}
      </pre>
    </>
  );
}

/** A long line wraps under its own indentation, so that the nesting stays visible. */
function JsonLine({ line, marked }: { line: string; marked?: boolean }): ReactNode {
  const [, indent = '', key = '', rest = ''] = /^( *)("\w+":)?(.*)$/s.exec(line) ?? [];
  const hanging = indent.length + 2;
  return (
    <span
      data-marked={marked || undefined}
      style={{ paddingLeft: `${hanging}ch`, textIndent: `-${hanging}ch` }}
    >
      {indent}
      <b>{key}</b>
      {`${rest}\n`}
    </span>
  );
}
