import type { Rule } from '../rule.ts';

const WRITTEN_BY_CONTROLLERS = new RegExp(
  `^(${[
    'deployment.kubernetes.io/revision|deprecated.daemonset.template.generation|kubernetes.io/metadata.name',
    'pv.kubernetes.io/(bind-completed|bound-by-controller)|(batch.kubernetes.io/)?(controller-uid|job-name)',
    'cloud.google.com/neg-status|ingress.kubernetes.io/(backends|forwarding-rule|target-proxy|url-map)',
    'field.cattle.io/publicEndpoints|autoscaling.alpha.kubernetes.io/(conditions|current-metrics)',
    'serving.knative.dev/(creator|lastModifier)|run.googleapis.com/(operation-id|ingress-status|urls)|cloud.googleapis.com/location',
  ]
    .join('|')
    .replaceAll('.', '\\.')})$`,
);

export const controllerMetadata: Rule = {
  id: 'controller-metadata',
  title: 'A controller writes this',
  class: 'server-default',
  why: 'A controller keeps its own status in this label or annotation, and writes it again if it is removed.',
  where: "Known status keys in an object's own metadata. Not a pod template's, where a change restarts the pods.",
  remedy: "List the key in the provider's `ignore_annotations` or `ignore_labels`.",
  types: /^(kubernetes|google_cloud_run)_/,
  at({ names }) {
    const [block, map = '', key = ''] = /^(manifest|object)$/.test(names[0] ?? '') ? names.slice(1) : names;
    return block === 'metadata' && /(annotations|labels)$/.test(map) && WRITTEN_BY_CONTROLLERS.test(key);
  },
  covers: ({ difference }, { origin }) => origin !== 'plan' || difference === 'removed',
};
