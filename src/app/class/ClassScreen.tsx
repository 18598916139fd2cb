import type { ReactNode } from 'react';

export default function ClassScreen(_props: { query: URLSearchParams }): ReactNode {
  return null;
}
