import { FileUp } from 'lucide-react';
import { useState } from 'react';
import { useWindowEvent } from '../ui/use-window-event.ts';
import './drop-target.css';

/** Takes files dropped anywhere on the page, unless an element under them already has. */
export function DropTarget({ hint, onFiles }: { hint: string; onFiles: (files: File[]) => void }) {
  const [dragging, setDragging] = useState(false);

  useWindowEvent('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setDragging(true);
  });
  useWindowEvent('dragleave', (event) => setDragging(dragging && event.relatedTarget !== null));
  useWindowEvent('drop', (event) => {
    setDragging(false);
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    onFiles(files);
  });

  return (
    dragging && (
      <div className="drop-target">
        <p className="row">
          <FileUp />
          {hint}
        </p>
      </div>
    )
  );
}
