/** Worst first. */
export const CLASSES = ['replacement', 'real', 'server-default', 'cosmetic'] as const;
export type ChangeClass = (typeof CLASSES)[number];

export const ALERTS = ['needless-replacement', 'hidden-replacement', 'apply-may-fail', 'silently-ignored'] as const;
export type AlertKind = (typeof ALERTS)[number];

export const CLASS_LABELS: Record<ChangeClass, string> = {
  replacement: 'Replacement',
  real: 'Real',
  'server-default': 'Server default',
  cosmetic: 'Cosmetic',
};

export const ALERT_LABELS: Record<AlertKind, string> = {
  'needless-replacement': 'Needless replacement',
  'hidden-replacement': 'Hidden replacement',
  'apply-may-fail': 'Apply may fail',
  'silently-ignored': 'Silently ignored',
};

export function isNoise(changeClass: ChangeClass | undefined): boolean {
  return changeClass === 'cosmetic' || changeClass === 'server-default';
}

export function worse(a: ChangeClass | undefined, b: ChangeClass): ChangeClass {
  return a && CLASSES.indexOf(a) < CLASSES.indexOf(b) ? a : b;
}
