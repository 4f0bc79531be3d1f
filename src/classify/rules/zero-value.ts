import type { DiffNode } from '../../diff/node.ts';
import { isZero } from '../../model/value.ts';
import { anyOf, isAt, isAttribute } from '../places.ts';
import type { Rule } from '../rule.ts';
import { loneValue } from '../scope.ts';
import type { Subject } from '../subject.ts';

const PROSE = /^((\w+_)?description|comment|comments|notes)$/;

/** Outside SDKv2, where the API is known to read the two alike. */
const UNSET_IS_ZERO = anyOf(
  'aws_s3_bucket_lifecycle_configuration.rule.(prefix|filter(.and)?.prefix|expiration.expired_object_delete_marker)',
  'aws_cognito_*user_pool_client.(default_redirect_uri|allowed_oauth_flows_user_pool_client|enable_propagate_*)',
  'aws_cloudwatch_log_anomaly_detector.filter_pattern',
  'aws_eks_pod_identity_association.disable_session_tags',
);
/** The provider reads the raw configuration here: an age of 0 matches every object. */
const ZERO_IS_SENT = anyOf('google_storage_bucket.lifecycle_rule.condition.age');

export const zeroValue: Rule = {
  id: 'zero-value',
  title: 'Null and zero are the same here',
  class: 'cosmetic',
  why: 'A resource built on SDKv2 reads an unset argument as `""`, `0` or `false`, so it sends the same request either way.',
  where:
    'Attributes of SDKv2 resources that have no other default, a list of others, and an empty description anywhere.',
  remedy: 'Apply once, or leave the argument out.',
  at: (place) => place.role === 'attribute' && place.facts?.shape !== 'dynamic' && !isAt(place, ZERO_IS_SENT),
  covers(node, subject) {
    const value = loneValue(node);

    if (value !== '' && value !== 0 && value !== false) return false;
    if (value === '' && (subject.facts?.sdkV2 || isAttribute(node.place, PROSE))) return true;
    if (isAt(node.place, UNSET_IS_ZERO)) return true;
    if (!subject.facts?.sdkV2 || !isZero(node.facts?.default)) return false;
    return subject.origin !== 'plan' || node.difference === 'removed' || !mayOverride(node, subject);
  },
};

/** Writing a zero for a computed argument overrides what the server chose. Inside a block, SDKv2 adds zeros unasked. */
function mayOverride({ facts, names }: DiffNode, { resource }: Subject): boolean {
  // Where the provider gave no answer for an attribute, it may have a default that isn't known.
  if (!facts?.configurable || (!facts.computed && facts.replace !== 'unknown')) return false;
  const written = resource.config?.argument(names);
  return typeof written === 'object' || (written !== 'unwritten' && names.length === 1);
}
