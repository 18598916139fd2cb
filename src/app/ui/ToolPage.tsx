import type { ReactNode } from 'react';
import './tool-page.css';
import { useTitle } from './useTitle.ts';

/** The frame of the studio's start, the class page and the transcript reader. */
export function ToolPage({
  title,
  lede,
  children,
}: {
  title: string;
  lede: ReactNode;
  children: ReactNode;
}): ReactNode {
  useTitle(title);
  return (
    <div className="tool-page">
      <header>
        <h1>{title}</h1>
        <p>{lede}</p>
      </header>
      {children}
    </div>
  );
}
