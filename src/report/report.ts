import type { Accident } from '../classify/accidents/accident.ts';
import type { Assessment } from '../classify/assess.ts';
import type { Classified } from '../classify/classify.ts';
import { REASONS } from '../classify/reasons.ts';
import type { Knowledge } from '../knowledge/load.ts';
import { parseAddress, quoteHcl } from '../model/address.ts';
import { isComplete, type ChangeSet, type Notice, type ResourceChange } from '../model/change-set.ts';
import { cached } from '../model/collections.ts';
import type { Detail, Line, Report, Row, RowId } from '../model/report.ts';
import { NO_MASKER, type Masker } from '../redact/masker.ts';
import { maskedNotice } from '../redact/notices.ts';
import { bugCase } from './bug-case.ts';
import { changeOf } from './changes.ts';
import { draftRule } from './draft-rule.ts';
import { headlineOf } from './headline.ts';
import { draw } from './lines.ts';
import { linksOf } from './links.ts';
import { keyText } from './literal.ts';
import { remedyForAccident } from './moves.ts';
import { notesOf } from './notes.ts';
import { remediesForResource } from './remedies.ts';
import { revertNotes } from './reverts.ts';
import { buildRows } from './rows.ts';
import { shownChanges } from './shown.ts';

/** A Report on the machine that holds the input. */
export interface Analysis extends Report {
  /** One change in clear. It must never be stored or shared. */
  reveal(row: RowId, change: number): Line[];
  /** A team rules file with a rule that matches this change, to edit. */
  draftRule(row: RowId, change: number): string;
  /** The masked resource and its verdict, to attach to a bug report. */
  bugCase(row: RowId): string;
}

const KNOWLEDGE_FAILED: Notice = {
  level: 'incomplete',
  message:
    "What plansift knows of these providers couldn't be loaded. Known issues are missing and some secrets may be unmasked, so this report can't be shared. Try again.",
};

const UNANALYSED: Notice = {
  level: 'incomplete',
  message: `plansift couldn't analyse some resources, so their alerts may be missing. Their rows say "${REASONS.unanalysed.title}".`,
};

export function buildReport(
  changeSet: ChangeSet,
  classified: Classified,
  knowledge: Knowledge,
  masker: Masker,
): Analysis {
  const { rows, assessments } = buildRows(classified, masker);
  const isUnanalysed = assessments.some(({ findings }) => findings[0]?.reason === REASONS.unanalysed);
  const notices = [
    ...changeSet.notices,
    ...(knowledge.failed ? [KNOWLEDGE_FAILED] : []),
    ...(isUnanalysed ? [UNANALYSED] : []),
  ].map((notice) => maskedNotice(notice, masker));
  const complete = isComplete(notices);
  let reverts: ReturnType<typeof revertNotes> | undefined;
  const accidents = new Map(
    classified.accidents.flatMap((accident) => accident.involved.map((change) => [change, accident])),
  );
  const advice = new Map<Accident, ReturnType<typeof remedyForAccident>>();
  const changesOf = (row: RowId) => shownChanges(assessments[row]!, masker);

  function detail(row: RowId): Detail {
    const assessment = assessments[row]!;
    const { subject, alerts, issues } = assessment;
    const accident = accidents.get(assessment);
    const undo = accident && cached(advice, accident, () => remedyForAccident(accident, masker));
    const fixes = knowledge.fixes.get(subject.resource.provider);
    return {
      notes: [...notesOf(assessment, masker), (reverts ??= revertNotes(classified)).get(assessment), undo?.note].filter(
        (note) => note !== undefined,
      ),
      alerts,
      changes: changesOf(row).map((shown) => changeOf(shown, subject, fixes, masker)),
      remedies: [...(undo ? [undo.remedy] : []), ...remediesForResource(assessment, masker)],
      issues: issues.flatMap((issue) => linksOf(issue, subject.providerVersion)),
    };
  }

  function lines(row: RowId): Line[] {
    const { tree, subject } = assessments[row]!;
    const changes = new Map(changesOf(row).map(({ node }, index) => [node, index]));
    return draw(tree, openingOf(subject.resource), { masker, changes, blocks: subject.resource.blocks });
  }

  const headline = headlineOf(rows, changeSet.source, complete, sharedNoise(rows, assessments));
  const providerVersions = Object.fromEntries(changeSet.providerVersions);
  const summary = {
    source: changeSet.source,
    complete,
    shareable: !knowledge.failed,
    headline,
    notices,
    providerVersions,
    rows,
  };
  return {
    summary,
    detail,
    lines,
    reveal(row, change) {
      const { node } = changesOf(row)[change]!;
      const changes = new Map(
        [node, ...assessments[row]!.findings.map((finding) => finding.node)]
          .filter((at) => at.difference ?? !at.children)
          .map((at) => [at, change]),
      );
      const opening = typeof node.step === 'string' ? `${keyText(node.step, NO_MASKER)} = ` : '';
      return draw(node, opening, { masker: NO_MASKER, changes, blocks: undefined });
    },
    draftRule: (row, change) => draftRule(changesOf(row)[change]!.node, rows[row]!.type, masker),
    bugCase: (row) => bugCase(summary, rows[row]!, detail(row), lines(row)),
  };
}

function openingOf({ address, mode, type }: ResourceChange): string {
  if (type === 'output') return `output ${quoteHcl(address.slice('output.'.length))} `;
  return type
    ? `${mode === 'data' ? 'data' : 'resource'} ${quoteHcl(type)} ${quoteHcl(parseAddress(address)?.name ?? '')} `
    : '';
}

/** Where every change is one and the same, what it is. */
function sharedNoise(rows: readonly Row[], assessments: readonly Assessment[]): string | undefined {
  const [first, ...others] = rows.filter(
    ({ section, action, verdict }) => section === 'resources' && action !== 'read' && verdict,
  );
  if (!first || others.some(({ group }) => group !== first.group)) return undefined;
  const counted = assessments[first.id]!.findings.filter(({ incidental }) => !incidental);
  const kinds = new Set(
    counted.map(
      ({ node, reason }) =>
        `\`${node.names[0] ?? ''}\` (${reason.title.replace(/^[A-Z](?=[a-z ])/, (letter) => letter.toLowerCase())})`,
    ),
  );
  return kinds.size === 1 && counted[0]?.node.parent ? `noise in ${[...kinds].join()}` : undefined;
}
