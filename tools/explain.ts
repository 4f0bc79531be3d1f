// Prints how each change in a plan, or between two states, is classed. It runs from source, so it needs no build.
import { readFileSync } from 'node:fs';
import { analyze } from '../src/analyze.ts';
import { formatPath } from '../src/model/path.ts';
import { sourceKnowledge } from './knowledge-source.ts';

const files = process.argv.slice(2).map((name) => ({ name, content: readFileSync(name) }));
const report = await analyze(files, { knowledge: sourceKnowledge, ordered: true });

console.log(report.summary.headline.sentence);
for (const { id, section, address, action, verdict, alerts } of report.summary.rows) {
  console.log([section, address, action, verdict, ...alerts].join(' '));
  const { changes, issues } = report.detail(id);
  for (const issue of issues) console.log(`    [${issue.id}]`);
  for (const change of changes.filter(({ incidental }) => !incidental)) {
    const linked = change.issues.map((issue) => ` [${issue.id}]`).join('');
    console.log(
      `    ${change.class} ${formatPath(change.path)}: ${change.gist} (${change.basis.id ?? change.title})${linked}`,
    );
  }
}
