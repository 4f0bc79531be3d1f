import { CircleAlert, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import './callout.css';

const ICONS = { danger: TriangleAlert, warning: CircleAlert, info: Info };

interface Props {
  tone: keyof typeof ICONS;
  icon?: LucideIcon;
  role?: 'alert';
  /** Buttons at the end. */
  actions?: ReactNode;
  children: ReactNode;
}

export function Callout({ tone, icon: Icon = ICONS[tone], role, actions, children }: Props) {
  return (
    <div className="callout" data-tone={tone} role={role}>
      <Icon />
      <div className="fill stack">{children}</div>
      {actions}
    </div>
  );
}
