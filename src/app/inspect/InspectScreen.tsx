import type { ReactNode } from 'react';

export default function InspectScreen(_props: { query: URLSearchParams }): ReactNode {
  return null;
}
