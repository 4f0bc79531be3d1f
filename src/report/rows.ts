import type { Assessment } from '../classify/assess.ts';
import type { Classified } from '../classify/classify.ts';
import { losesData } from '../classify/holds-data.ts';
import { CLASSES, isNoise } from '../model/classes.ts';
import { cached } from '../model/collections.ts';
import { MIRRORS } from '../model/mirrors.ts';
import { formatPath } from '../model/path.ts';
import { SECTIONS, type Row, type RowId, type Section } from '../model/report.ts';
import type { Masker } from '../redact/masker.ts';
import { maskedAddress, maskedPath } from './addresses.ts';
import { gistOf } from './gist.ts';
import { signatureOf } from './groups.ts';
import { reasonInBrief } from './notes.ts';
import { bySeverity, shownChanges } from './shown.ts';

/** With more causes than this, the worst stand for the rest. */
const MAX_CAUSES = 10;

interface Group {
  first?: RowId;
}

/** The rows, worst first, and the assessment behind each. */
export function buildRows(classified: Classified, masker: Masker): { rows: Row[]; assessments: Assessment[] } {
  const { resources, outputs, drift, causes } = classified;
  const isApart = ({ subject }: Assessment) => subject.origin === 'states' && subject.resource.mode === 'data';
  const sections: Record<Section, Assessment[]> = {
    resources: resources.filter((assessment) => !isApart(assessment)),
    outputs,
    drift,
    data: resources.filter(isApart),
  };
  const rows: Row[] = [];
  const assessments: Assessment[] = [];
  // A written report shows one gist a group, so each is made when it is read.
  const lazyGist = {
    enumerable: true,
    get(this: Row): string {
      return rowGist(assessments[this.id]!, masker);
    },
  };
  for (const section of SECTIONS) {
    const groups = new Map<string, Group>();
    // In the order that they were read, which is the order that they have in memory.
    const entries = sections[section].map((assessment) => ({
      assessment,
      rank: rankOf(assessment),
      group: cached(groups, signatureOf(assessment, masker), (): Group => ({})),
      row: rowOf(assessment, section, masker),
    }));
    for (const { assessment, group, row } of entries.sort((a, b) => a.rank - b.rank)) {
      row.id = assessments.push(assessment) - 1;
      row.group = group.first ??= row.id;
      rows.push(Object.defineProperty(row, 'gist', lazyGist) as Row);
    }
  }
  const ids = new Map(causes.size > 0 ? assessments.map((assessment, id) => [assessment, id]) : []);
  for (const [follower, { sources, certain }] of causes) {
    const worst = sources.map((source) => ids.get(source)!).sort((a, b) => a - b);
    rows[ids.get(follower)!]!.causes = worst.slice(0, MAX_CAUSES).map((row) => ({ row, certain }));
  }
  return { rows, assessments };
}

function rowOf({ subject, verdict, alerts }: Assessment, section: Section, masker: Masker): Omit<Row, 'gist'> {
  const { address, module, type, provider, action, unit, deposed, importId } = subject.resource;
  const shown = maskedAddress(address, masker);
  const row: Omit<Row, 'gist'> = {
    id: 0,
    section,
    group: 0,
    address: shown,
    module: shown === address && address.startsWith(module) ? module : maskedAddress(module, masker),
    type,
    provider,
    action,
    alerts: alerts.map(({ kind }) => kind),
  };
  if (verdict) row.verdict = verdict;
  if (losesData(subject.resource)) row.losesData = true;
  if (importId !== undefined) row.imported = true;
  if (unit !== undefined) row.unit = unit;
  if (deposed !== undefined) row.deposed = deposed;
  return row;
}

function rankOf({ subject: { resource }, verdict, alerts }: Assessment): number {
  if (losesData(resource)) return 0;
  if (alerts.length > 0) return 1;
  if (resource.action === 'delete') return 2;
  if (verdict === 'replacement') return 3;
  if (verdict && !isNoise(verdict)) return resource.action === 'update' ? 4 : resource.action === 'read' ? 6 : 5;
  return verdict ? 8 + CLASSES.indexOf(verdict) + (resource.action === 'read' ? 2 : 0) : 7;
}

/** The worst change, and how many more of its kind there are. */
function rowGist(assessment: Assessment, masker: Masker): string {
  const { resource } = assessment.subject;
  const counted = shownChanges(assessment, masker).filter(({ finding }) => !finding.incidental);
  const original = counted.filter(({ node }) => !MIRRORS.has(node.names[0] ?? ''));
  const [worst, ...others] = (original.length > 0 ? original : counted).sort(bySeverity);
  const brief = reasonInBrief(resource, masker);
  if (brief && (resource.action === 'replace' || !worst?.node.parent)) return brief;
  if (!worst) return 'Replaced, with no cause shown';
  if (!worst.node.parent) return worst.finding.reason.title;

  const path = maskedPath(worst.node, masker).slice(resource.type === 'output' ? 1 : 0);
  const more = others.filter(({ finding }) => isNoise(finding.class) === isNoise(worst.finding.class)).length;
  return `${path.length > 0 ? `${formatPath(path)}: ` : ''}${gistOf(worst.node, masker)}${more > 0 ? ` (+${more} more)` : ''}`;
}
