import type { ReactNode } from 'react';

/** The most characters that fit on a line of the narrowest panel. */
const SHORT = 24;

/** Code in a sentence. Extra spaces stay visible, since they may be why a command was misread. */
export function InlineCode({ children: text }: { children: string }): ReactNode {
  const spaced = /^ +\S|\S {2}/.test(text) && !text.includes('\n');
  return (
    <code data-spaced={spaced || undefined} data-short={text.length <= SHORT || undefined}>
      {text}
    </code>
  );
}
