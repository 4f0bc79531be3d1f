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
