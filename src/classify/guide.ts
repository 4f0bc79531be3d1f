import type { Ordering } from '../diff/align.ts';
import type { Guide } from '../diff/diff.ts';
import { fingerprint } from '../diff/likeness.ts';
import { childNode, type DiffNode } from '../diff/node.ts';
import { perPlace } from '../diff/place.ts';
import type { Clause } from '../knowledge/known-issue.ts';
import { isNoise } from '../model/classes.ts';
import type { Step } from '../model/path.ts';
import { isMap, isZero, unmarked, type Value } from '../model/value.ts';
import { watchersOf } from './issues.ts';
import { holdsElsewhere, isAtPath } from './match/clause.ts';
import { isAboutOrder, spell } from './match/sameness.ts';
import { isParsed } from './parsed.ts';
import { oneOrManyRules, orderRules, spellingRules } from './proof.ts';
import { scalarText } from './scope.ts';
import type { Subject, TypeKnowledge } from './subject.ts';

/** Lets the diff align a resource by what its rules and known issues say. */
export class SubjectGuide implements Guide {
  private readonly subject: Subject;

  constructor(subject: Subject) {
    this.subject = subject;
  }

  ordering(list: DiffNode): Ordering {
    const { subject } = this;
    const clauses = this.noiseClauses(list, isAboutOrder);
    if (clauses.some(({ same }) => same === 'order-of-shown')) return 'shown-only';
    const isUnordered =
      clauses.length > 0 || orderRules(list.place, subject).some((rule) => rule.unordered?.(list, subject));
    return isUnordered ? 'unordered' : 'ordered';
  }

  spell(list: DiffNode, element: Value): string | undefined {
    // Objects in a document are many, and have words enough to be paired by.
    return list.document && isMap(element) ? undefined : spelled(list, 0, element, this.subject);
  }

  takesOneOrMany(node: DiffNode): boolean {
    return oneOrManyRules(node.place, this.subject).some((rule) => rule.takesOneOrMany?.(node, this.subject));
  }

  parses(node: DiffNode): boolean {
    return isParsed(node.place) || this.noiseClauses(node, ({ same }) => same === 'document').length > 0;
  }

  private noiseClauses(node: DiffNode, fits: (clause: Clause) => boolean): Clause[] {
    const { subject } = this;
    return excusesAt(node.place, subject).filter((clause) => fits(clause) && holdsElsewhere(clause, node, subject));
  }
}

const excusesAt = perPlace((place, type: TypeKnowledge) =>
  watchersOf(place, type).flatMap(({ issue, clauses }) => (isNoise(issue.class) ? clauses : [])),
);

const respellingsAt = perPlace((place, type: TypeKnowledge) =>
  watchersOf(place, type).flatMap(({ clauses }) =>
    clauses.filter((clause) => (clause.same ?? clause.synonyms) && isAtPath(clause, place)),
  ),
);

/** A value with every known respelling undone and its zero members left out. */
function spelled(parent: DiffNode, step: Step, marked: Value, subject: Subject): string {
  const node = childNode(parent, step, marked, marked);
  const value = node.after;
  if (Array.isArray(value) || isMap(value)) {
    const parts: string[] = [];
    if (Array.isArray(value)) {
      for (const item of value) if (!isZero(unmarked(item))) parts.push(spelled(node, 0, item, subject));
    } else {
      for (const key in value)
        if (!isZero(unmarked(value[key]))) parts.push(`${key}=${spelled(node, key, value[key]!, subject)}`);
    }
    return `{${parts.sort().join()}}`;
  }
  let text = scalarText(value);
  if (text === undefined) return fingerprint(value);
  for (const clause of respellingsAt(node.place, subject)) text = spell(clause, text) ?? text;
  for (const rule of spellingRules(node.place, subject)) text = rule.spelling?.(text, node, subject) ?? text;
  return text;
}
