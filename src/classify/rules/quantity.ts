import type { Rule } from '../rule.ts';
import { quantity as spell } from '../spellings.ts';

const QUANTITIES =
  /(^|\.)(resources\.(limits|requests)|capacity|hard|limit\.(default|default_request|max|min))\.[^.]|\.(size_limit|sizeLimit|average_value|averageValue|available_memory|available_cpu|container\.memory)$/;

export const quantity: Rule = {
  id: 'quantity',
  title: 'Same quantity, other units',
  class: 'cosmetic',
  why: 'Kubernetes parses a quantity and returns it in a canonical form: `0.5` becomes `500m`, and `1024Mi` becomes `1Gi`.',
  where:
    'Requests, limits, capacities and quotas in Kubernetes resources, manifests, Cloud Run, Cloud Functions and Container Apps.',
  remedy: 'Write the quantity as the state has it.',
  types: /^(kubernetes|kubectl|google_cloud_run|google_cloudfunctions2|azurerm_container_app)(_|$)/,
  at: ({ names }) => names[0] !== 'data' && QUANTITIES.test(names.join('.')),
  spelling: spell,
};
