import type { ReactNode } from 'react';
import { blocksOf, spansOf } from '../../learning/labs/brief-blocks.ts';
import { InlineCode } from '../ui/InlineCode.tsx';

/** An author's brief or hint. Nothing in it is ever read as HTML. */
export function BriefText({ text }: { text: string }): ReactNode {
  return blocksOf(text).map((block, at) => {
    if (block.kind === 'list') {
      const List = block.numbered ? 'ol' : 'ul';
      return (
        <List key={at}>
          {block.items.map((item, index) => (
            <li key={index}>{spans(item)}</li>
          ))}
        </List>
      );
    }
    return block.kind === 'code' ? (
      <CodeBlock key={at} text={block.text} />
    ) : (
      <p key={at}>{spans(block.text)}</p>
    );
  });
}

export function CodeBlock({ text }: { text: string }): ReactNode {
  return (
    <pre className="lab-code-block" tabIndex={0}>
      {text}
    </pre>
  );
}

function spans(line: string): ReactNode {
  return spansOf(line).map(({ text, code, bold }, at) => {
    const content = code ? <InlineCode key={at}>{text}</InlineCode> : text;
    return bold ? <strong key={at}>{content}</strong> : content;
  });
}
