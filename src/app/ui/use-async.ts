import { startTransition, useEffect, useState } from 'react';
import { messageOf } from '../failure.ts';

export interface Async<T> {
  /** The last result stays while the next is pending, so that the screen doesn't flash. */
  value?: T;
  error?: string;
  pending: boolean;
}

/** Runs `load` whenever it changes, so it must be memoised. */
export function useAsync<T>(load: () => Promise<T>): Async<T> {
  const [settled, setSettled] = useState<{ load: unknown; value?: T; error?: string }>();

  useEffect(() => {
    let current = true;
    load().then(
      (value) => current && startTransition(() => setSettled({ load, value })),
      (error: unknown) => current && setSettled({ load, error: messageOf(error) }),
    );
    return () => {
      current = false;
    };
  }, [load]);

  return { value: settled?.value, error: settled?.error, pending: settled?.load !== load };
}
