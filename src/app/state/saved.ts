import { createStore, type Store } from './store.ts';

// Browsers throw where storage is blocked or full. Everything kept there is a convenience, so the app goes on without.
type Area = 'localStorage' | 'sessionStorage';

export function readSaved(area: Area, key: string): string | undefined {
  try {
    return window[area].getItem(`plansift.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function save(area: Area, key: string, value: string): boolean {
  try {
    window[area].setItem(`plansift.${key}`, value);
    return true;
  } catch {
    return false;
  }
}

/** A setting that this browser remembers. Empty until it is set. */
export function createPreference(key: string): Store<string> {
  const store = createStore(readSaved('localStorage', key) ?? '');
  return {
    ...store,
    set(value) {
      save('localStorage', key, value);
      store.set(value);
    },
  };
}
