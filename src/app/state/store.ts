import { useSyncExternalStore } from 'react';

/** A value that lives outside React, with a hook that follows it. */
export interface Store<T> {
  get: () => T;
  set: (value: T) => void;
  use: () => T;
}

export function createStore<T>(value: T): Store<T> {
  const listeners = new Set<() => void>();
  const get = () => value;
  const subscribe = (listener: () => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  return {
    get,
    set(next) {
      value = next;
      for (const listener of listeners) listener();
    },
    use: function useStore() {
      return useSyncExternalStore(subscribe, get);
    },
  };
}
