import { X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { IconButton } from './icon-button.tsx';
import './dialog.css';

interface Props {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** A modal that is open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.focus();
  }, []);

  return (
    <dialog ref={dialog} className="dialog" closedby="any" tabIndex={-1} aria-labelledby={titleId} onClose={onClose}>
      <div className="dialog-title row">
        <h2 id={titleId} className="fill">
          {title}
        </h2>
        <IconButton icon={X} label="Close" onClick={() => dialog.current?.close()} />
      </div>
      <div className="dialog-body stack">{children}</div>
    </dialog>
  );
}
