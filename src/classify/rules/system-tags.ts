import type { Rule } from '../rule.ts';

/** By provider, the keys that users can't set or remove. */
const RESERVED = new Map([
  ['aws', /^aws:/],
  ['oci', /^orcl-cloud\./],
]);

export const systemTags: Rule = {
  id: 'system-tags',
  title: 'A tag that the cloud owns',
  class: 'server-default',
  why: "The cloud writes tags with this prefix itself, and doesn't let anyone set or remove them.",
  where:
    '`aws:` tags and OCI system tags. Not tags that tools and services add under other names, which an apply really strips.',
  remedy: 'Upgrade the provider, or ignore the key.',
  at: ({ names, name }, provider) =>
    /^(tags|tags_all|system_tags)$/.test(names.at(-2) ?? '') && !!RESERVED.get(provider)?.test(name),
  covers: ({ difference }, { origin }) => difference === 'removed' || (origin !== 'plan' && difference === 'added'),
};
