/** Attributes that a provider fills from another attribute of the same resource, and the attribute each is filled from. */
export const MIRRORS: ReadonlyMap<string, string> = new Map([
  ['tags_all', 'tags'],
  ['terraform_labels', 'labels'],
  ['effective_labels', 'labels'],
  ['effective_annotations', 'annotations'],
  ['output', 'input'],
]);
