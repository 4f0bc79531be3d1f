import { useEffect, useRef } from 'react';
import { createStore } from '../state/store.ts';
import './toast.css';

const current = createStore<{ message: string; action?: ToastAction } | undefined>(undefined);

export interface ToastAction {
  label: string;
  run: () => void;
}

export function toast(message: string, action?: ToastAction): void {
  current.set({ message, action });
}

export function Toast() {
  const shown = current.use();
  const box = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!shown) return undefined;
    // As a popover it shows above an open dialog.
    box.current?.togglePopover(true);
    const timer = setTimeout(() => current.set(undefined), 2000 + shown.message.length * 60);
    return () => clearTimeout(timer);
  }, [shown]);

  return (
    <div role="status">
      {shown && (
        <div ref={box} popover="manual" className="toast">
          {shown.message}
          {shown.action && <button onClick={shown.action.run}>{shown.action.label}</button>}
        </div>
      )}
    </div>
  );
}
