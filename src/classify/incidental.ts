import type { DiffNode } from '../diff/node.ts';
import { MIRRORS } from '../model/mirrors.ts';
import { isMap, isNull, isZero, NotShown, Unknown, unmarked, type Value } from '../model/value.ts';
import { REASONS, type Reason } from './reasons.ts';
import type { Subject } from './subject.ts';

const BOOKKEEPING = new RegExp(
  `^(${[
    'etag|.*_etag|fingerprint|.*_fingerprint|lock_token|generation|resource_version|revision|revision_id',
    'version|version_id|latest_version|latest_revision|qualified_arn|qualified_invoke_arn|state_machine_version_arn',
    'last_modified(_.*)?|last_updated(_.*)?|(update|modified|modify)_(time|date|timestamp)|(updated|modified)_(at|on)|time_updated|latest_restorable_time',
  ].join('|')})$`,
);

/** Read-only attributes that these providers work out again in every update, from the arguments. */
const DERIVED =
  /^(helm_release\.(id|metadata)|aws_ssm_document\.(default_version|document_version|hash|parameter)|aws_batch_job_definition\.arn|aws_cloudformation_stack\.outputs|aws_ssm_patch_baseline\.json)$/;

/** A counter or a timestamp that the service moves with any change. A key's or certificate's fingerprint is not one. */
export function isBookkeeping(node: DiffNode, { resource }: Subject): boolean {
  if (node.after instanceof Unknown && DERIVED.test(`${resource.type}.${node.names[0]}`)) return true;
  if (node.role !== 'attribute' || !BOOKKEEPING.test(node.place.name)) return false;
  if (node.facts) return !node.facts.configurable && !/key|cert/.test(resource.type);
  return /modified|updated|etag/.test(node.place.name) && typeof resource.config?.argument(node.names) !== 'object';
}

/** Why a difference is there only because the resource is replaced, if it is. */
export function followsFromReplacement(node: DiffNode, subject: Subject): Reason | undefined {
  const { before, after, facts } = node;
  const isReadOnly = facts?.configurable === false && !MIRRORS.has(node.names[0] ?? '');
  if (subject.origin !== 'plan') return isReadOnly ? REASONS.recomputed : undefined;
  if (after instanceof Unknown) return isFedByAnother(node, subject) ? undefined : REASONS.recomputed;
  if (isReadOnly && (after instanceof NotShown || isNull(after))) return REASONS.recomputed;

  const isSetting =
    node.role === 'attribute' ? isZero(facts?.default) && facts?.shape !== 'dynamic' : node.place.members !== undefined;
  return isSetting && isNull(after) && isBlank(before, node.role === 'attribute') ? REASONS.emptied : undefined;
}

function isFedByAnother(node: DiffNode, { resource, hasCompany }: Subject): boolean {
  const provenance = resource.config?.argument(node.names);
  if (provenance === 'unwritten') return false;
  if (typeof provenance === 'object' && (provenance.untraced || provenance.references.length > 0)) return true;
  return hasCompany && node.facts?.computed === false && !node.facts.block;
}

/** Zero, or a block of nothing but zeros. A block with no members at all says something by being there. */
function isBlank(marked: Value | undefined, mayBeEmpty: boolean): boolean {
  const value = unmarked(marked);
  if (!isMap(value) || Object.keys(value).length === 0) return mayBeEmpty && isZero(value);
  return Object.values(value).every((item) =>
    Array.isArray(item) ? item.every((block) => isBlank(block, false)) : isBlank(item, true),
  );
}
