import type { Rule } from '../rule.ts';

const TERRAFORM_ONLY = new RegExp(
  `^(${[
    'wait_for_.*|wait_until_.*|.*_timeout_for_create',
    'force_(destroy|delete.*|detach.*|update.*|new_deployment|overwrite.*)',
    'skip_(destroy|final_(snapshot|backup)|await_.*|.*_validation|.*_check)|retain_on_delete|keep_.*_on_destroy|disable_on_destroy',
    'deletion_(policy|window_in_days)|recovery_window_in_days|apply_immediately|allow_stopping_for_update',
    'revoke_rules_on_delete|delete_automated_backups|allow_overwrite|ignore_failed_scaling_activities',
    'deregister_on_new_revision|lifecycle_scope|terraform_key',
  ].join('|')})$`,
);

export const terraformOnlyDefault: Rule = {
  id: 'terraform-only-default',
  title: 'A default that only Terraform reads',
  class: 'server-default',
  why: "This argument steers how the provider waits, applies or destroys. The cloud doesn't store it, so an import or an upgrade leaves it null until the default is filled in.",
  where: "Such arguments, going from null to the provider's own default.",
  remedy: 'Apply once.',
  at({ role, name, names }, provider) {
    // Google's top-level flag is a guard in the provider. Other providers' flags of that name are cloud settings.
    const isGuard = provider === 'google' && names.join() === 'deletion_protection';
    return role === 'attribute' && (isGuard || names.join() === 'wait' || TERRAFORM_ONLY.test(name));
  },
  covers: ({ difference, facts, after }) => difference === 'added' && facts?.default === after,
};
