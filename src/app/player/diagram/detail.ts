import { createContext, useContext } from 'react';
import { usePreferences, type Preferences } from '../../storage/preferences.ts';

/** Set for a student's agent. The full diagram shows the states of our harness, which theirs does not have. */
export const SimpleOnlyContext = createContext(false);

export function useDetail(): Preferences['detail'] {
  const preferred = usePreferences(({ detail }) => detail);
  return useContext(SimpleOnlyContext) ? 'simple' : preferred;
}
