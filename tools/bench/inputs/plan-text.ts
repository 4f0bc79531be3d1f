import { addressOf, applied, type Resource } from './resource.ts';
import { entry, hidden, type Printed, printValue, signOf, suffixed } from './text-values.ts';

const ALWAYS_SHOWN = ['id', 'name'];

/** What `terraform plan -no-color` prints. */
export function planText(resources: Resource[]): string {
  const changed = resources.filter(({ edits }) => edits);
  const replaced = changed.filter(({ forcesReplacement }) => forcesReplacement).length;
  return [
    ...resources.map((resource) => `${addressOf(resource)}: Refreshing state... [id=${idOf(resource)}]`),
    '',
    'Terraform will perform the following actions:',
    '',
    ...changed.flatMap(printResource),
    `Plan: ${replaced} to add, ${changed.length - replaced} to change, ${replaced} to destroy.`,
    '',
  ].join('\n');
}

function idOf({ before: { id } }: Resource): string {
  return typeof id === 'string' ? id : '';
}

function printResource(resource: Resource): Printed {
  const { type, name, before, unknown, forcesReplacement } = resource;
  const after = applied(resource);
  const signAt = (attribute: string) =>
    unknown?.includes(attribute) ? '~' : signOf(before[attribute] ?? undefined, after[attribute] ?? undefined);
  const attributes = Object.keys(before).sort();
  const shown = attributes.filter(
    (attribute) => ALWAYS_SHOWN.includes(attribute) || (signAt(attribute) !== ' ' && before[attribute] !== ''),
  );
  const width = Math.max(...attributes.map(({ length }) => length));
  const body = shown.flatMap((attribute) =>
    entry(signAt(attribute), `${attribute.padEnd(width)} = `, printAttribute(resource, attribute)),
  );
  return [
    `  # ${addressOf(resource)} ${forcesReplacement ? 'must be replaced' : 'will be updated in-place'}`,
    `${forcesReplacement ? '-/+' : '  ~'} resource "${type}" "${name}" {`,
    ...[...body, ...hidden(attributes.length - shown.length)].map((line) => `      ${line}`),
    '    }',
    '',
  ];
}

function printAttribute(resource: Resource, attribute: string): Printed {
  if (resource.sensitive?.includes(attribute)) return ['(sensitive value)'];
  const before = resource.before[attribute];
  if (resource.unknown?.includes(attribute)) return suffixed(printValue(before, undefined), ' -> (known after apply)');
  const printed = printValue(before, applied(resource)[attribute]);
  return attribute === resource.forcesReplacement ? suffixed(printed, ' # forces replacement') : printed;
}
