import { Component, type ReactNode } from 'react';
import { INSPECT } from '../routing/route.ts';
import { useOpened } from './opened.ts';

/** A file of our own events may be damaged in a way that shows only when it is drawn. It is then closed and refused. */
export class Safeguard extends Component<{ name: string; children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(): void {
    useOpened.setState({ a: null, b: null, refused: { problem: 'damaged', name: this.props.name } });
    location.replace(INSPECT);
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}
