import { ALERT_LABELS } from '../model/classes.ts';
import { figure } from '../model/counts.ts';
import { formatPath } from '../model/path.ts';
import type { Change, Detail, Line, Row } from '../model/report.ts';
import type { SharedReport } from '../model/review.ts';
import { allIssues, allRemedies, caveats, findings, worstFirst } from './findings.ts';
import { STYLE } from './html-style.ts';
import { link, markup, multiline, prose, type Markup } from './html-syntax.ts';
import { outline, tally, type Chapter } from './outline.ts';
import { changeLabel, partSentence, rowLabels, rowName, rowNotes, sourceLine } from './wording.ts';

/**
 * One file that needs no script, font or request, so that it opens from disk and as a CI artifact. It comes in pieces,
 * each row being worked out when its turn comes.
 */
export function* renderHtml(shared: SharedReport): Generator<string> {
  const { summary } = shared.report;
  yield markup`<!doctype html><html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${summary.headline.verdict} · plansift</title>${STYLE}</head><body>
    <header>${renderHeadline(shared)}</header><main>`.source;
  for (const chapter of outline(summary)) for (const piece of renderChapter(chapter, shared)) yield piece.source;
  yield markup`</main><footer class="faint">plansift · ${sourceLine(summary.source)}</footer></body></html>`.source;
  yield '\n';
}

function renderHeadline(shared: SharedReport): Markup {
  const { summary } = shared.report;
  const part = partSentence(shared);
  const notices = summary.notices.map(
    ({ level, message, lines }) =>
      markup`<div class="callout ${level}">${prose(message)}${lines && markup`<pre>${multiline(lines.join('\n'))}</pre>`}</div>`,
  );
  return markup`<h1 class="${summary.headline.tone}">${summary.headline.verdict}</h1>
    <p class="lead">${prose(summary.headline.sentence)}</p>
    <p>${tally(summary).map(({ verdict, text }) => tag(verdict, text))}</p>
    ${part && markup`<p class="callout warning">${part}</p>`}${notices}`;
}

function* renderChapter({ title, count, folded, groups }: Chapter, shared: SharedReport): Generator<Markup> {
  yield markup`<section><h2>${title} <span class="faint">${figure(count)}</span></h2>`;
  for (const group of groups) {
    // The first of a group opens for all of them; the others are a click away.
    for (const row of group)
      yield* renderRow(row, shared, (!folded && row === group[0]) || Boolean(shared.review[row.id]?.note));
  }
  yield markup`</section>`;
}

function* renderRow(row: Row, { report, review }: SharedReport, isOpen: boolean): Generator<Markup> {
  const detail = report.detail(row.id);
  const { reviewed, note } = review[row.id] ?? {};
  const tone = row.action === 'delete' ? 'danger' : (row.verdict ?? 'move');
  const notes = rowNotes(row, detail, report.summary);
  yield markup`<details${isOpen && ' open'}><summary><code class="name">${rowName(row)}</code> ${tag(tone, rowLabels(row).join(', '))}
    ${row.alerts.map((kind) => tag('danger', ALERT_LABELS[kind]))}${reviewed && tag('info', '✓ Reviewed')}
    <code class="gist faint"> ${row.gist}</code></summary>
    <div class="body">${note && callout('info', 'Note', multiline(note))}
    ${detail.alerts.map(({ kind, message }) => callout('danger', ALERT_LABELS[kind], prose(message)))}
    ${notes.map((text) => markup`<p>${prose(text)}</p>`)}${renderExplanations(detail.changes)}</div>`;
  yield* renderLines(report.lines(row.id), detail.changes);
  yield markup`<div class="body">${renderAdvice(detail)}</div></details>`;
}

function* renderLines(lines: Line[], changes: Change[]): Generator<Markup> {
  if (lines.length === 0) return;
  yield markup`<table><thead><tr><th>Before</th><th>After</th><th>Class</th></tr></thead><tbody>`;
  const annotated = new Set<Change>();
  for (const { depth, before, after, change: index, elided } of lines) {
    const change = index === undefined ? undefined : changes[index];
    const annotation = change && !annotated.has(change) && annotate(change);
    if (change) annotated.add(change);
    const kind = change ? (change.incidental ? 'changed faint' : 'changed') : elided ? 'elided' : '';
    const old = markup`<td>${before ?? ''}</td>`;
    const next = after === before ? old : markup`<td>${after ?? ''}</td>`;
    yield markup`<tr${kind && markup` class="${kind}"`} style="--depth:${depth}">${old}${next}<td>${annotation}</td></tr>`;
  }
  yield markup`</tbody></table>`;
}

/** Above the lines, where forty incidental ones can't bury the one that matters. */
function renderExplanations(changes: Change[]): Markup[] {
  return findings(worstFirst(changes.filter((change) => !change.incidental && change.path.length > 0))).map(
    (finding) => {
      const [first] = finding;
      const paths = finding.map(({ path }) => markup`<code>${formatPath(path)}</code> `);
      return markup`<p>${label(first)} ${paths}${prose([first.explanation, ...caveats(first)].join(' '))}</p>`;
    },
  );
}

function renderAdvice(detail: Detail): Markup {
  const issues = allIssues(detail).map(({ title, url, explanation, versions = '' }) => {
    const isRepeat = detail.changes.some((change) => change.explanation === explanation);
    return callout('info', 'Known issue', markup`${link(title, url)}. ${!isRepeat && prose(explanation)} ${versions}`);
  });
  const remedies = allRemedies(detail).map(
    ({ text, snippet }) => markup`<p>→ ${prose(text)}</p>${snippet && markup`<pre>${multiline(snippet.code)}</pre>`}`,
  );
  return markup`${issues}${remedies}`;
}

function annotate(change: Change): Markup {
  return markup`${label(change)} ${change.title !== changeLabel(change) && prose(change.title)}`;
}

function label(change: Change): Markup {
  return markup`<span class="label ${change.incidental ? 'incidental' : change.class}">${changeLabel(change)}</span>`;
}

function tag(tone: string, text: string): Markup {
  return markup`<span class="tag ${tone}">${text}</span> `;
}

function callout(tone: string, title: string, body: Markup): Markup {
  return markup`<p class="callout ${tone}"><span class="label">${title}:</span> ${body}</p>`;
}
