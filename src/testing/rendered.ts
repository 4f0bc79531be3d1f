import type { SharedReport } from '../model/review.ts';
import { renderHtml } from '../render/html.ts';
import { renderJson } from '../render/json.ts';

export const htmlOf = (shared: SharedReport): string => [...renderHtml(shared)].join('');
export const jsonOf = (shared: SharedReport): string => [...renderJson(shared)].join('');
