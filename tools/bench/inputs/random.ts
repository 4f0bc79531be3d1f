import { times } from './resource.ts';

const MODULUS = 2 ** 31 - 1;

/** Park and Miller's generator, always from one seed, so that every run times the same inputs. */
export class Random {
  private state = 20_270_102;

  below(limit: number): number {
    this.state = (this.state * 48_271) % MODULUS;
    return Math.floor((this.state / MODULUS) * limit);
  }

  pick<T>(first: T, ...rest: T[]): T {
    return rest[this.below(rest.length + 1)] ?? first;
  }

  hex(length: number): string {
    return times(length, () => this.below(16).toString(16)).join('');
  }

  shuffled<T>(items: readonly T[]): T[] {
    return items
      .map((item) => ({ item, rank: this.below(MODULUS) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ item }) => item);
  }
}
