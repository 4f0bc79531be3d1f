import { ArrowUpDown } from 'lucide-react';
import { type SyntheticEvent, useId, useState } from 'react';
import type { Upload } from '../engine/opening.ts';
import { openInputs } from '../state/open-input.ts';
import { FileButton } from '../ui/file-button.tsx';
import { IconButton } from '../ui/icon-button.tsx';

export function StateSlots() {
  const [[before, after], setSlots] = useState<[Upload?, Upload?]>([]);

  function fill(first?: Upload, second?: Upload) {
    setSlots([first, second]);
    if (first && second) void openInputs(() => ({ files: [first, second], ordered: true }));
  }

  return (
    <section className="stack">
      <h2 className="section-title">Or compare two states</h2>
      <div className="row">
        <div className="stack fill">
          <Slot side="Before" state={before} onState={(state) => fill(state, after)} />
          <Slot side="After" state={after} onState={(state) => fill(before, state)} />
        </div>
        <IconButton
          icon={ArrowUpDown}
          label="Swap before and after"
          disabled={!before && !after}
          onClick={() => fill(after, before)}
        />
      </div>
    </section>
  );
}

interface SlotProps {
  side: string;
  state?: Upload;
  onState: (state?: Upload) => void;
}

function Slot({ side, state, onState }: SlotProps) {
  const id = useId();

  function take(event: SyntheticEvent, data: DataTransfer) {
    // Two files at once are for the page, which orders them by serial.
    if (data.files.length > 1) return;
    event.preventDefault();
    onState(data.files[0] ?? { name: `pasted state (${side.toLowerCase()})`, content: data.getData('text/plain') });
  }

  return (
    <div className="state-slot row">
      <label htmlFor={id}>{side}</label>
      <input
        id={id}
        className="field fill"
        placeholder="Paste or drop a state"
        autoComplete="off"
        value={state?.name ?? ''}
        onChange={() => onState(undefined)}
        onPaste={(event) => take(event, event.clipboardData)}
        onDrop={(event) => take(event, event.dataTransfer)}
      />
      <FileButton label={`Choose the ${side.toLowerCase()} state`} onFiles={([file]) => onState(file)}>
        Choose
      </FileButton>
    </div>
  );
}
