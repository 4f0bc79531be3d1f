import { member, unmarked, type Value } from './value.ts';

/** The way from a resource to one of its values: attribute names, map keys and list indexes. */
export type Path = readonly Step[];
export type Step = string | number;

const IDENTIFIER = /^[A-Za-z_][\w-]*$/;

export function isIdentifier(name: string): boolean {
  return IDENTIFIER.test(name);
}

/** `disk[1].labels["app.kubernetes.io/name"]` */
export function formatPath(path: Path): string {
  let text = '';
  for (const step of path) {
    if (typeof step === 'number') text += `[${step}]`;
    else if (isIdentifier(step)) text += text ? `.${step}` : step;
    else text += `[${JSON.stringify(step)}]`;
  }
  return text;
}

/** The value at a path, with its own sensitive mark if it has one. */
export function valueAt(value: Value | undefined, path: Path): Value | undefined {
  return path.reduce<Value | undefined>((marked, step) => {
    const at = unmarked(marked);
    return typeof step === 'string' ? member(at, step) : Array.isArray(at) ? at[step] : undefined;
  }, value);
}
