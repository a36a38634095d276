import { useEffect, useState } from "react";

const TYPING_PAUSE_MS = 150;

/** The value as it stood at the last pause in typing. */
export function useDebounced<Value>(value: Value) {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
