import { type PointerEvent, type ReactNode, useRef } from 'react';
import { createPreference } from '../state/saved.ts';

/** The table's share of the width, in percent. */
const share = createPreference('table-width');
const [LEAST, USUAL, MOST] = [20, 37, 70];
const KEY_STEPS: Partial<Record<string, number>> = { ArrowLeft: -2, ArrowRight: 2 };

function resize(percent: number): void {
  share.set(Math.min(MOST, Math.max(LEAST, percent)).toFixed(1));
}

export function Split({ children: [first, second] }: { children: [ReactNode, ReactNode] }) {
  const percent = Number(share.use()) || USUAL;
  const box = useRef<HTMLDivElement>(null);

  function drag({ currentTarget, pointerId, clientX }: PointerEvent) {
    if (box.current && currentTarget.hasPointerCapture(pointerId)) resize((100 * clientX) / box.current.offsetWidth);
  }

  return (
    <div ref={box} className="split" style={{ gridTemplateColumns: `max(${percent}%, 350px) 1px minmax(0, 1fr)` }}>
      {first}
      <div
        className="splitter wide-only"
        role="separator"
        aria-label="Width of the table"
        aria-orientation="vertical"
        aria-valuemin={LEAST}
        aria-valuemax={MOST}
        aria-valuenow={Math.round(percent)}
        tabIndex={0}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={drag}
        onDoubleClick={() => resize(USUAL)}
        onKeyDown={({ key }) => resize(percent + (KEY_STEPS[key] ?? 0))}
      />
      {second}
    </div>
  );
}
