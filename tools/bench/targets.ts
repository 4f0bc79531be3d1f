import { count, FAILED, kilobytes, markdownTable, megabytes, milliseconds, multiple } from './figures.ts';

/** The browser reports no task shorter than this. */
const SHORTEST_LONG_TASK_MS = 50;

export const taskLength = (ms: number) => (ms ? milliseconds(ms) : `under ${milliseconds(SHORTEST_LONG_TASK_MS)}`);

type Figure = 'table' | 'loadTask' | 'useTask' | 'select' | 'script' | 'check' | 'memory' | 'growth';

interface Target {
  figure: Figure;
  title: string;
  /** The size of plan that it holds at. Without one, it holds for the worst of all that were measured. */
  changes?: number;
  must: number;
  goal?: number;
  unit: (value: number) => string;
}

const TABLE = { figure: 'table', title: 'File chosen to table', unit: multiple } as const;
const CHECK = { figure: 'check', title: '`check`', unit: multiple } as const;
const TASK = { changes: 10_000, must: 100, goal: 50, unit: taskLength };

const TARGETS: Target[] = [
  { ...TABLE, changes: 10_000, must: 3.5, goal: 2 },
  { ...TABLE, changes: 1000, must: 4, goal: 2.5 },
  { ...TASK, figure: 'loadTask', title: 'Longest task until the table shows' },
  { ...TASK, figure: 'useTask', title: 'Longest task while filtering and scrolling' },
  { figure: 'select', title: 'Row selected to annotated diff, once warm', must: 120, goal: 50, unit: milliseconds },
  { figure: 'script', title: 'JavaScript before the start page is usable, gzip', must: 150, goal: 60, unit: kilobytes },
  { ...CHECK, changes: 10_000, must: 2, goal: 1.1 },
  { ...CHECK, changes: 100, must: 2.5, goal: 1.5 },
  { figure: 'memory', title: 'Peak memory of `check`', changes: 10_000, must: 400, goal: 200, unit: megabytes },
  { figure: 'growth', title: 'Time for ten times the input, at worst', must: 12, unit: multiple },
];

/** The figures that have a must and a goal. */
export class Scorecard {
  private readonly results: { figure: Figure; changes?: number; value: number }[] = [];

  /** No value means that the measurement failed. */
  record(figure: Figure, value: number | undefined, changes?: number): void {
    this.results.push({ figure, changes, value: value ?? Infinity });
  }

  toString(): string {
    const rows = TARGETS.flatMap((target) => {
      const values = this.results
        .filter(({ figure, changes }) => figure === target.figure && changes === (target.changes ?? changes))
        .map(({ value }) => value);
      return values.length > 0 ? [row(target, Math.max(...values))] : [];
    });
    return markdownTable('Targets', ['Figure', 'Measured', 'Must', 'Goal', 'Meets'], rows);
  }
}

function row(target: Target, value: number): string[] {
  const { title, changes, must, goal, unit } = target;
  return [
    changes ? `${title}, ${count(changes)} changes` : title,
    Number.isFinite(value) ? unit(value) : FAILED,
    unit(must),
    goal ? unit(goal) : '',
    standing(target, value),
  ];
}

function standing({ must, goal = -Infinity }: Target, value: number): string {
  if (value <= goal) return 'goal';
  return value <= must ? 'must' : '**no**';
}
