import { createStore } from './store.ts';

export type Params = Readonly<Partial<Record<string, string>>>;

/** The parameters that say which report is open. All others say how it is viewed. */
const CARRIERS = ['r', 's', 'k', 'input', 'tab'];

export const fragment = createStore(parseFragment(location.hash));

let lastReport: Params = {};

addEventListener('hashchange', () => {
  if (carrierOf(fragment.get())) lastReport = fragment.get();
  fragment.set(parseFragment(location.hash));
});

/** The report as it was last viewed, for a way back to it from another page. */
export function lastReportFragment(): string {
  return formatFragment(lastReport);
}

export function parseFragment(hash: string): Params {
  return Object.fromEntries(new URLSearchParams(hash.replace(/^#/, '')));
}

export function formatFragment(params: Params): string {
  const given = Object.entries(params).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return new URLSearchParams(given).toString();
}

export function issueHref(id: string): string {
  return `#${formatFragment({ page: 'issues', issue: id })}`;
}

export function carrierOf(params: Params): string {
  return formatFragment(Object.fromEntries(CARRIERS.map((name) => [name, params[name]])));
}

export function viewParamsOf(params: Params): Params {
  return Object.fromEntries(Object.entries(params).filter(([name]) => !CARRIERS.includes(name)));
}

/** `replace` is for steps too small for Back to retrace, such as a typed letter. */
export type Step = 'push' | 'replace';

export function navigate(params: Params, step: Step = 'push'): void {
  const hash = formatFragment(params);
  if (hash === formatFragment(fragment.get())) return;
  fragment.set(parseFragment(hash));
  history[`${step}State`](null, '', hash ? `#${hash}` : location.pathname + location.search);
}

export function updateFragment(changes: Params, step?: Step): void {
  navigate({ ...fragment.get(), ...changes }, step);
}
