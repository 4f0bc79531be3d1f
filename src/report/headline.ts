import type { Source } from '../model/change-set.ts';
import { isNoise } from '../model/classes.ts';
import { figure, plural } from '../model/counts.ts';
import type { Headline, Row } from '../model/report.ts';

const are = (n: number, what: string) => `${figure(n)} ${n === 1 ? 'is' : 'are'} ${what}`;

/** `sharedNoise` describes the one change that all the noise is, if there is only one. */
export function headlineOf(
  rows: readonly Row[],
  source: Source,
  isComplete: boolean,
  sharedNoise: string | undefined,
): Headline {
  const listed = rows.filter(({ section, action }) => section === 'resources' && action !== 'read');
  const changes = listed.filter(({ verdict, imported }) => verdict ?? imported);
  const real = changes.filter(({ verdict, imported }) => imported ?? !isNoise(verdict));
  const others = rows.filter(
    ({ section, action, verdict }) =>
      (section === 'outputs' || action === 'read') && section !== 'data' && !isNoise(verdict),
  );
  const destroyed = listed.filter(({ action }) => action === 'delete' || action === 'replace');
  const alerted = listed.filter(({ alerts }) => alerts.length > 0);
  const isPlan = source.kind === 'plan';

  const sentences = [
    opening(changes.length, source, isComplete),
    split(changes.length, real.length, isComplete, sharedNoise),
    dangers(destroyed, alerted.length, isPlan),
    real.length === 0 &&
      others.length > 0 &&
      `${plural(others.length, 'output or read', 'outputs or reads')} may really change.`,
    listed.length > changes.length &&
      `${plural(listed.length - changes.length, 'resource only moves', 'resources only move')}.`,
    driftSentence(rows),
  ];
  const sentence = sentences.filter(Boolean).join(' ');

  if (!isComplete) return { tone: 'incomplete', verdict: 'Incomplete: changes may be missing', sentence };
  const verdict = [
    destroyed.length > 0 && `${figure(destroyed.length)} destroyed`,
    alerted.length > 0 && plural(alerted.flatMap(({ alerts }) => alerts).length, 'alert'),
    real.length > 0 && plural(real.length, 'real change'),
  ]
    .filter(Boolean)
    .join(', ');
  if (verdict) return { tone: destroyed.length + alerted.length > 0 ? 'danger' : 'real', verdict, sentence };
  if (others.length > 0) return { tone: 'real', verdict: 'Only outputs or reads change', sentence };
  if (changes.length === 0 && rows.some(isRealDrift))
    return { tone: 'real', verdict: 'Changed outside Terraform', sentence };
  return rows.length === 0
    ? { tone: 'empty', verdict: 'No changes', sentence }
    : { tone: 'noise', verdict: 'Nothing real changes', sentence };
}

function opening(changes: number, { kind, tool }: Source, isComplete: boolean): string {
  if (kind === 'states')
    return changes === 0
      ? 'No resource differs between the two states.'
      : `The states differ in ${plural(changes, 'resource')}.`;
  const amount = changes === 0 ? 'no resource changes' : plural(changes, 'change');
  return isComplete
    ? `${tool?.split(' ')[0] ?? 'Terraform'} lists ${amount}.`
    : `This isn't the whole plan. The part here has ${amount}.`;
}

function split(changes: number, real: number, isComplete: boolean, sharedNoise: string | undefined): string {
  if (changes === 0) return '';
  if (real === changes) return changes === 1 ? 'It is real.' : 'All are real.';
  if (real > 0) return `${are(real, 'real')} and ${are(changes - real, 'noise')}.`;
  const all = changes === 1 ? 'it is' : changes === 2 ? 'both are' : `all ${figure(changes)} are`;
  if (!isComplete) return `As far as it goes, ${all} noise.`;
  return changes === 1 ? `It is only ${sharedNoise ?? 'noise'}.` : `None is real: ${all} ${sharedNoise ?? 'noise'}.`;
}

function dangers(destroyed: readonly Row[], alerted: number, isPlan: boolean): string {
  const withData = destroyed.filter(({ losesData }) => losesData).length;
  const replaced = destroyed.filter(({ action }) => action === 'replace').length;
  const parts = [
    destroyed.length > replaced &&
      `${plural(destroyed.length - replaced, 'resource')} ${isPlan ? 'will be destroyed' : 'went away'}`,
    replaced > 0 && `${destroyed.length > replaced ? figure(replaced) : plural(replaced, 'resource')} will be replaced`,
  ].filter(Boolean);
  const data =
    withData === 0
      ? ''
      : destroyed.length === 1
        ? ', and it holds data'
        : `; ${plural(withData, 'of them holds', 'of them hold')} data`;
  return [
    parts.length > 0 && `${parts.join(' and ')}${data}.`,
    alerted > 0 && `${plural(alerted, 'has an alert', 'have alerts')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function isRealDrift({ section, verdict }: Row): boolean {
  return section === 'drift' && verdict !== undefined && !isNoise(verdict);
}

function driftSentence(rows: readonly Row[]): string {
  const drifted = rows.filter(({ section }) => section === 'drift').length;
  const real = rows.filter(isRealDrift).length;
  if (drifted === 0) return '';
  return `${plural(drifted, 'resource')} changed outside Terraform${real === drifted ? '' : real === 0 ? ', by noise alone' : `, ${figure(real)} of them by more than noise`}.`;
}
