/** A place in the lines of a log, and what couldn't be read on the way there. */
export class Cursor {
  readonly lines: readonly string[];
  index = 0;
  /** Lines that belong to a plan and weren't understood. */
  readonly unread: string[] = [];
  /** Counts everything that makes the resource at hand partial: unread lines, missing ends, unclear markers. */
  doubts = 0;

  constructor(lines: readonly string[]) {
    this.lines = lines;
  }

  get done(): boolean {
    return this.index >= this.lines.length;
  }

  /** Empty past either end. */
  peek(offset = 0): string {
    return this.lines[this.index + offset] ?? '';
  }

  since(start: number): readonly string[] {
    return this.lines.slice(start, this.index);
  }

  skipBlankLines(): void {
    while (!this.done && isBlank(this.peek())) this.index++;
  }

  reject(line: string): void {
    this.unread.push(line.trim());
    this.doubts++;
  }
}

export function skipSpaces(line: string, from: number): number {
  let position = from;
  while (position < line.length) {
    const code = line.charCodeAt(position);
    if (code !== 32 && code !== 9) break;
    position++;
  }
  return position;
}

export function isBlank(line: string): boolean {
  return skipSpaces(line, 0) === line.length;
}
