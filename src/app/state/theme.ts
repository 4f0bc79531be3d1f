import { createPreference } from './saved.ts';
import { createStore } from './store.ts';

export type Theme = 'light' | 'dark';

const chosen = createPreference('theme');
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

export const theme = createStore<Theme>('light');

function apply(): void {
  const isDark = chosen.get() ? chosen.get() === 'dark' : systemIsDark.matches;
  theme.set(isDark ? 'dark' : 'light');
  document.documentElement.dataset.theme = theme.get();
}

apply();
systemIsDark.addEventListener('change', apply);

export function toggleTheme(): void {
  const next = theme.get() === 'dark' ? 'light' : 'dark';
  // Coming back to the system's theme means following the system again.
  chosen.set((next === 'dark') === systemIsDark.matches ? '' : next);
  apply();
}
