import { useWindowEvent } from './use-window-event.ts';

const TEXT_FIELD = 'input:not([type=checkbox], [type=radio]), textarea, select';

/** Whether keys and pastes belong to a field or a dialog. The read-only editors take no text, their find box aside. */
export function isTyping(target: EventTarget | null): boolean {
  if (document.querySelector('dialog[open]')) return true;
  if (!(target instanceof Element) || !target.matches(TEXT_FIELD)) return false;
  return !target.closest('.monaco-editor') || target.closest('.find-widget') !== null;
}

export function useShortcuts(shortcuts: Partial<Record<string, () => void>>): void {
  useWindowEvent('keydown', (event) => {
    const run = shortcuts[event.key];
    if (!run || event.ctrlKey || event.metaKey || event.altKey || isTyping(event.target)) return;
    event.preventDefault();
    run();
  });
}
