import { CLASSES, type ChangeClass } from '../../model/classes.ts';
import { ClassBadge } from '../ui/badges.tsx';
import { Dialog } from '../ui/dialog.tsx';
import './help-dialog.css';

const SHORTCUTS = [
  [['j', 'k'], 'Next and previous row'],
  [['n', 'p'], 'Next and previous change'],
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

export const CLASS_MEANINGS: Record<ChangeClass, string> = {
  replacement: 'Takes destroying and recreating the resource, whether or not Terraform plans that.',
  real: "The infrastructure will differ afterwards, or nothing shows that it won't.",
  'server-default': 'One side was filled in by the API or the provider. Nobody asked for a change.',
  cosmetic: 'Two spellings of one value.',
};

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
