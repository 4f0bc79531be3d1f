import { ClipboardPaste } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { openFiles, openText } from '../state/open-input.ts';
import { failure } from '../state/session.ts';
import { createStore } from '../state/store.ts';
import { FileButton } from '../ui/file-button.tsx';
import { useWindowEvent } from '../ui/use-window-event.ts';

/** Laying out more than this in a text box freezes the page. */
const LONGEST_SHOWN = 60_000;
const LONGEST_EDIT = 80;
const TYPING_PAUSE_MS = 900;

// It outlives the page, so that Back from a report finds the text again.
const draft = createStore('');

function take(text: string): void {
  draft.set(text);
  void openText(text);
}

export function PasteArea() {
  const text = draft.use();
  const isShown = text.length <= LONGEST_SHOWN;
  const box = useRef<HTMLTextAreaElement>(null);
  const pause = useRef(0);
  useEffect(() => () => clearTimeout(pause.current), []);

  useWindowEvent('paste', (event) => {
    if (event.defaultPrevented || !event.clipboardData) return;
    const files = [...event.clipboardData.files];
    const pasted = event.clipboardData.getData('text/plain');
    const isEdit = event.target === box.current && text !== '' && pasted.length <= LONGEST_EDIT;
    if (isEdit) return;
    event.preventDefault();
    clearTimeout(pause.current);
    if (pasted.trim()) take(pasted);
    else if (files.length > 0) void openFiles(files);
  });

  // Dragged text and phone keyboards insert without a paste event.
  useWindowEvent('beforeinput', (event) => {
    if (event.target !== box.current || !event.data || event.data.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    take(event.data);
  });

  function edit(next: string) {
    clearTimeout(pause.current);
    draft.set(next);
    failure.set(undefined);
    if (!next.trim()) return;
    const wait = next.length - text.length > LONGEST_EDIT ? 0 : TYPING_PAUSE_MS;
    pause.current = window.setTimeout(() => void openText(next), wait);
  }

  const chooseFiles = (
    <FileButton label="Choose a plan, or two states" multiple onFiles={(files) => void openFiles(files)}>
      Choose files
    </FileButton>
  );

  return (
    <div className="paste-area">
      <textarea
        ref={box}
        aria-label="Paste a plan"
        spellCheck={false}
        autoComplete="off"
        wrap="off"
        readOnly={!isShown}
        value={isShown ? text : `${text.slice(0, 2000)}…`}
        onChange={(event) => edit(event.target.value)}
      />
      {text ? (
        <div className="paste-footer row">
          <span className="muted fill">
            {text.length.toLocaleString('en')} characters{isShown ? '' : '; only the start is shown'}
          </span>
          <button className="button quiet" onClick={() => edit('')}>
            Clear
          </button>
          <button className="button quiet" onClick={() => void openText(text)}>
            Open
          </button>
          {chooseFiles}
        </div>
      ) : (
        <div className="paste-prompt">
          <ClipboardPaste />
          <strong>Paste a plan anywhere, or drop a file</strong>
          <span className="muted">
            Plan text, a whole CI log, plan JSON, a plan file, two states or a plansift link
          </span>
          {chooseFiles}
        </div>
      )}
    </div>
  );
}
