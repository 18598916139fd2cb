import type { ReactNode } from 'react';

export default function StudioScreen(_props: { query: URLSearchParams }): ReactNode {
  return null;
}
