import { CLASSES } from '../../model/classes.ts';
import { CLASS_MEANINGS, ClassBadge } from '../ui/badges.tsx';
import { Dialog } from '../ui/dialog.tsx';
import './help-dialog.css';

const SHORTCUTS = [
  [['j', 'k'], 'Next and previous row'],
  [['n', 'p'], 'Next and previous change'],
  [['d'], 'Go to why, and what to do'],
  [['x'], 'Mark as reviewed, and move on'],
  [['c'], 'Write a note'],
  [['o'], 'Open or close a group'],
  [['/'], 'Search'],
  [['w'], 'Hide noise in the diff'],
  [['e'], 'Show unchanged lines'],
  [['i'], 'Inline or side by side'],
  [['y'], 'Copy link'],
  [['s'], 'Share and export'],
  [['?'], 'This help'],
] as const;

export function HelpDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      <ul className="help-keys">
        {SHORTCUTS.map(([keys, meaning]) => (
          <li key={meaning} className="row">
            <span className="fill">{meaning}</span>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </li>
        ))}
      </ul>
      <h3 className="section-title">The four classes</h3>
      <ul className="help-classes">
        {CLASSES.map((name) => (
          <li key={name}>
            <ClassBadge of={name} />
            {CLASS_MEANINGS[name]}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
