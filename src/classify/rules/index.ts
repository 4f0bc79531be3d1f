import type { Rule } from '../rule.ts';
import { alarmRule } from './alarm-rule.ts';
import { apiDefault } from './api-default.ts';
import { arnOrName } from './arn-or-name.ts';
import { azureIdCase } from './azure-id-case.ts';
import { azureLocation } from './azure-location.ts';
import { commaList } from './comma-list.ts';
import { containerDefaults } from './container-defaults.ts';
import { containerOrder } from './container-order.ts';
import { controllerMetadata } from './controller-metadata.ts';
import { dnsName } from './dns-name.ts';
import { documentDefaults } from './document-defaults.ts';
import { documentLayout } from './document-layout.ts';
import { documentSets } from './document-sets.ts';
import { duration } from './duration.ts';
import { dynamodbItem } from './dynamodb-item.ts';
import { enumCase } from './enum-case.ts';
import { eventPattern } from './event-pattern.ts';
import { expressionSpacing } from './expression-spacing.ts';
import { googleIamPolicy } from './google-iam-policy.ts';
import { googleSelfLink } from './google-self-link.ts';
import { iamPolicy } from './iam-policy.ts';
import { iamRegrouping } from './iam-regrouping.ts';
import { independentBlocks } from './independent-blocks.ts';
import { ipNotation } from './ip-notation.ts';
import { ipProtocol } from './ip-protocol.ts';
import { labelMirror } from './label-mirror.ts';
import { logFilter } from './log-filter.ts';
import { longForm } from './long-form.ts';
import { membershipList } from './membership-list.ts';
import { nameCase } from './name-case.ts';
import { namedSettings } from './named-settings.ts';
import { newZeroDefault } from './new-zero-default.ts';
import { newlyRead } from './newly-read.ts';
import { noTags } from './no-tags.ts';
import { nullOrEmpty } from './null-or-empty.ts';
import { numberOrString } from './number-or-string.ts';
import { numericText } from './numeric-text.ts';
import { pemLayout } from './pem-layout.ts';
import { propertiesFile } from './properties-file.ts';
import { providerRegion } from './provider-region.ts';
import { providerSpelling } from './provider-spelling.ts';
import { quantity } from './quantity.ts';
import { schedule } from './schedule.ts';
import { schemaTypes } from './schema-types.ts';
import { sensitiveMark } from './sensitive-mark.ts';
import { setOrder } from './set-order.ts';
import { siblingDefault } from './sibling-default.ts';
import { stateMachine } from './state-machine.ts';
import { systemTags } from './system-tags.ts';
import { taskSize } from './task-size.ts';
import { terraformOnlyDefault } from './terraform-only-default.ts';
import { timestamp } from './timestamp.ts';
import { tokenValidity } from './token-validity.ts';
import { unfilledComputed } from './unfilled-computed.ts';
import { urlHost } from './url-host.ts';
import { versionPrefix } from './version-prefix.ts';
import { xmlLayout } from './xml-layout.ts';
import { zeroValue } from './zero-value.ts';

/** The first rule that proves a difference to be noise explains it. */
export const RULES: readonly Rule[] = [
  sensitiveMark,
  nullOrEmpty,
  newZeroDefault,
  zeroValue,
  terraformOnlyDefault,
  apiDefault,
  siblingDefault,
  providerRegion,
  unfilledComputed,
  noTags,
  newlyRead,
  labelMirror,
  numberOrString,
  setOrder,
  membershipList,
  independentBlocks,
  namedSettings,
  documentLayout,
  documentSets,
  documentDefaults,
  xmlLayout,
  propertiesFile,
  pemLayout,
  iamPolicy,
  iamRegrouping,
  googleIamPolicy,
  containerDefaults,
  containerOrder,
  taskSize,
  eventPattern,
  expressionSpacing,
  alarmRule,
  logFilter,
  stateMachine,
  dynamodbItem,
  schemaTypes,
  arnOrName,
  longForm,
  azureIdCase,
  azureLocation,
  dnsName,
  urlHost,
  ipNotation,
  ipProtocol,
  duration,
  schedule,
  tokenValidity,
  quantity,
  timestamp,
  versionPrefix,
  enumCase,
  nameCase,
  commaList,
  numericText,
  providerSpelling,
  googleSelfLink,
  systemTags,
  controllerMetadata,
];
