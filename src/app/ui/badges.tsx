import { Cloud, Diff, Equal, type LucideIcon, RefreshCw, TriangleAlert } from 'lucide-react';
import { ALERT_LABELS, type AlertKind, CLASS_LABELS, type ChangeClass } from '../../model/classes.ts';
import './badges.css';

export const CLASS_ICONS: Record<ChangeClass, LucideIcon> = {
  replacement: RefreshCw,
  real: Diff,
  'server-default': Cloud,
  cosmetic: Equal,
};

export function ClassBadge({ of }: { of: ChangeClass }) {
  const Icon = CLASS_ICONS[of];
  return (
    <span className="badge" data-tone={of}>
      <Icon />
      {CLASS_LABELS[of]}
    </span>
  );
}

export function AlertBadge({ of }: { of: AlertKind }) {
  return (
    <span className="badge outlined" data-tone="danger">
      <TriangleAlert />
      <span className="truncated">{ALERT_LABELS[of]}</span>
    </span>
  );
}
