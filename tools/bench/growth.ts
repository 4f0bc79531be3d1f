import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Bench } from './bench.ts';
import { againstFloor, count, FAILED, markdownTable, multiple } from './figures.ts';
import type { Shape } from './inputs/shapes.ts';
import { check, timeMs } from './processes.ts';
import { attempt, medianMs, sample } from './sampling.ts';

const HEADER = ['Input', 'Format', 'As named', 'Ten times as large', 'Growth'];

/** Text needs few of a report's details, and HTML lays out every line. */
const OUTPUTS = ['text', 'html'];

/** How the time of `check` grows with ten times the input. */
export async function benchGrowth(bench: Bench, title: string, shapes: Shape[], folder: string): Promise<string> {
  const rows = [];
  for (const shape of shapes) {
    const [small, large] = [join(folder, 'shape.json'), join(folder, 'shape-10x.json')];
    writeFileSync(small, shape.plan(shape.size));
    writeFileSync(large, shape.plan(shape.size * 10));
    const name = `${count(shape.size)} ${shape.title}`;
    for (const output of OUTPUTS) {
      const measure = (plan: string, scale: string) =>
        attempt(`${name} to ${output}, ${scale}`, () =>
          sample(plan, bench.runs, () => ({ ms: timeMs(check(bench.dist, [plan], output)) })),
        );
      const before = await measure(small, 'as named');
      const after = await measure(large, 'ten times as large');
      const growth = before && after && medianMs(after) / medianMs(before);
      bench.scorecard.record('growth', growth);
      rows.push([name, `\`${output}\``, againstFloor(before), againstFloor(after), growth ? multiple(growth) : FAILED]);
    }
  }
  return markdownTable(title, HEADER, rows);
}
