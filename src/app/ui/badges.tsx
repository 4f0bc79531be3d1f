import { Cloud, Equal, EqualNot, type LucideIcon, RefreshCw, TriangleAlert } from 'lucide-react';
import { ALERT_LABELS, type AlertKind, CLASS_LABELS, type ChangeClass } from '../../model/classes.ts';
import type { Row } from '../../model/report.ts';
import { classOf } from '../../render/outline.ts';
import './badges.css';

export const CLASS_ICONS: Record<ChangeClass, LucideIcon> = {
  replacement: RefreshCw,
  real: EqualNot,
  'server-default': Cloud,
  cosmetic: Equal,
};

export const CLASS_MEANINGS: Record<ChangeClass, string> = {
  replacement: 'Takes destroying and recreating the resource, whether or not Terraform plans that.',
  real: "The infrastructure will differ afterwards, or nothing shows that it won't.",
  'server-default': 'One side was filled in by the API or the provider. Nobody asked for a change.',
  cosmetic: 'Two spellings of one value.',
};

export function ClassBadge({ of }: { of: ChangeClass }) {
  const Icon = CLASS_ICONS[of];
  return (
    <span className="badge" data-tone={of} title={CLASS_MEANINGS[of]}>
      <Icon />
      {CLASS_LABELS[of]}
    </span>
  );
}

export function RowClassBadge({ row }: { row: Row }) {
  const name = classOf(row);
  return name && <ClassBadge of={name} />;
}

/** Beside another action, which has the action's label. */
export function ImportBadge({ row }: { row: Row }) {
  if (!row.imported || row.action === 'no-op') return null;
  return (
    <span className="badge" data-tone="info">
      Import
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
