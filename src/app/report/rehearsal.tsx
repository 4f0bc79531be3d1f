// Most of a first report's time in the page goes on compiling, fonts and styles. Drawing a sample unseen gets that done.
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { RunningEngine } from '../engine/client.ts';
import type { Sample } from '../engine/rehearsal.ts';
import { ResourceBody } from '../resource/resource-pane.tsx';
import { SessionContext } from '../state/session-context.ts';
import { createStore } from '../state/store.ts';
import { ReportLayout } from './report-layout.tsx';

export function rehearseTable(engine: RunningEngine, sample: Sample): void {
  drawUnseen(engine, sample, <ReportLayout />);
}

export function rehearseResource(engine: RunningEngine, sample: Sample): void {
  const [row] = sample.summary.rows;
  if (row) drawUnseen(engine, sample, <ResourceBody {...sample} row={row} group={[row]} stale={false} />);
}

/** It is gone within the task, before anything is painted and before any event can reach it. */
function drawUnseen(engine: RunningEngine, { summary }: Sample, content: ReactNode): void {
  const box = document.body.appendChild(document.createElement('div'));
  box.inert = true;
  box.style.cssText = 'position: fixed; inset: 0';
  const root = createRoot(box);
  const session = { ...engine, summary, carrier: '', review: createStore({}) };
  flushSync(() => root.render(<SessionContext value={session}>{content}</SessionContext>));
  box.getBoundingClientRect();
  root.unmount();
  box.remove();
}
