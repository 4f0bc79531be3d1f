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
  covers({ names, difference }, { resource, origin }) {
    const [map = '', key = ''] = names.slice(-2);
    const isInjected = difference === 'removed' || (origin !== 'plan' && difference === 'added');
    return (
      isInjected && /^(tags|tags_all|system_tags)$/.test(map) && RESERVED.get(resource.provider)?.test(key) === true
    );
  },
};
