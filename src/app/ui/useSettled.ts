import { useEffect, useState } from 'react';

/** Milliseconds. */
const PAUSE_IN_TYPING = 150;

/** The value as it was when it last stopped changing, for work that is too slow to do at every key. */
export function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), PAUSE_IN_TYPING);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
