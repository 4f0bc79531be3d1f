import { enclosingObject } from '../../diff/node.ts';
import { member } from '../../model/value.ts';
import type { Rule } from '../rule.ts';

export const labelMirror: Rule = {
  id: 'label-mirror',
  title: 'A label that the resource already has',
  class: 'server-default',
  why: '`terraform_labels` is the record of which labels Terraform manages. `effective_labels` holds those on the resource, and has this one on both sides.',
  where: 'Labels that enter `labels` or `terraform_labels` of a Google resource, after an upgrade or an import.',
  remedy: 'Apply once.',
  types: /^google_/,
  at: ({ names }) => /^(terraform_)?labels$/.test(names.at(-2) ?? ''),
  covers({ difference, parent, place, after }) {
    if (difference !== 'added' || !parent) return false;
    const object = enclosingObject(parent);
    return [object?.before, object?.after].every(
      (side) => member(member(side, 'effective_labels'), place.name) === after,
    );
  },
};
