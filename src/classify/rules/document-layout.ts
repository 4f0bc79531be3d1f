import { isParsed } from '../parsed.ts';
import type { Rule } from '../rule.ts';

export const documentLayout: Rule = {
  id: 'document-layout',
  title: 'Same document, another layout',
  class: 'cosmetic',
  why: 'Both sides parse to one value, and the service parses it. Spacing, quoting, comments and the order of keys mean nothing to it.',
  where:
    'JSON and YAML in policies, definitions, patterns, state machines, manifests and Helm values. Not user data, file contents, parameters or secrets, which are bytes.',
  remedy: 'Build the document with `jsonencode()` or `yamlencode()`, or write it as the state has it.',
  covers: (node) => node.difference === 'layout' && node.language !== undefined && isParsed(node.place),
};
