import type { ReactNode } from 'react';
import { Markdown, type OwnParts } from '../ui/Markdown.tsx';

const CHINESE = String.raw`[\p{Script=Han}\u3000-\u303F\uFF00-\uFFEF]`;
/** A line break shows as a space, and Chinese has none between its words. */
const BREAK_IN_CHINESE = new RegExp(String.raw`(?<=${CHINESE}) *\n *(?=${CHINESE})`, 'gu');

const PARTS: OwnParts = (token) => {
  if (token.type === 'code') return <CodeBlock text={token.text} />;
  if (token.type === 'text' && !token.tokens) return token.raw.replace(BREAK_IN_CHINESE, '');
  // In a brief, `a*b*c`, `\.` and `calls[0](x)` are more likely code than markup.
  return ['em', 'escape', 'link'].includes(token.type) ? token.raw : undefined;
};

/** An author's brief or hint. Nothing in it is ever read as HTML. */
export function BriefText({ text }: { text: string }): ReactNode {
  return <Markdown text={text} own={PARTS} />;
}

export function CodeBlock({ text }: { text: string }): ReactNode {
  return (
    <pre className="lab-code-block" tabIndex={0}>
      {text}
    </pre>
  );
}
