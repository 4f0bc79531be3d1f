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
    const { place, facts } = node;
    const value = loneValue(node);
    if (value !== '' && value !== 0 && value !== false) return false;
    if (isAt(place, UNSET_IS_ZERO)) return true;
    const isSdkV2 = subject.facts?.sdkV2 === true;
    const hasDefault = !isZero(facts?.default);
    if (value === '') return (isSdkV2 || isAttribute(place, PROSE)) && !(hasDefault && isNewlyWritten(node, subject));
    return isSdkV2 && !hasDefault && !(mayHaveChosenValue(node) && isNewlyWritten(node, subject));
  },
};

/** The server chooses one, or a default may be unknown: it is from another release, or the provider gave no answer. */
function mayHaveChosenValue({ facts }: DiffNode): boolean {
  return !facts || (facts.configurable && (facts.computed || facts.replace === 'unknown'));
}

/** Inside a block, SDKv2 adds zeros unasked. */
function isNewlyWritten({ difference, names }: DiffNode, { origin, resource }: Subject): boolean {
  if (origin !== 'plan' || difference === 'removed') return false;
  const written = resource.config?.argument(names);
  return typeof written === 'object' || (written !== 'unwritten' && names.length === 1);
}
