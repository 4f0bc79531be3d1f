import type { Rule } from '../rule.ts';
import { apiDefault } from './api-default.ts';
import { arnOrName } from './arn-or-name.ts';
import { azureIdCase } from './azure-id-case.ts';
import { azureLocation } from './azure-location.ts';
import { commaList } from './comma-list.ts';
import { containerDefaults } from './container-defaults.ts';
import { containerOrder } from './container-order.ts';
import { controllerMetadata } from './controller-metadata.ts';
import { dnsName } from './dns-name.ts';
import { documentLayout } from './document-layout.ts';
import { duration } from './duration.ts';
import { dynamodbItem } from './dynamodb-item.ts';
import { enumCase } from './enum-case.ts';
import { eventPattern } from './event-pattern.ts';
import { googleIamPolicy } from './google-iam-policy.ts';
import { googleSelfLink } from './google-self-link.ts';
import { iamPolicy } from './iam-policy.ts';
import { ipNotation } from './ip-notation.ts';
import { ipProtocol } from './ip-protocol.ts';
import { labelMirror } from './label-mirror.ts';
import { membershipList } from './membership-list.ts';
import { newZeroDefault } from './new-zero-default.ts';
import { newlyRead } from './newly-read.ts';
import { nullOrEmpty } from './null-or-empty.ts';
import { numberOrString } from './number-or-string.ts';
import { numericText } from './numeric-text.ts';
import { providerRegion } from './provider-region.ts';
import { providerSpelling } from './provider-spelling.ts';
import { quantity } from './quantity.ts';
import { sensitiveMark } from './sensitive-mark.ts';
import { setOrder } from './set-order.ts';
import { stateMachine } from './state-machine.ts';
import { systemTags } from './system-tags.ts';
import { taskSize } from './task-size.ts';
import { terraformOnlyDefault } from './terraform-only-default.ts';
import { timestamp } from './timestamp.ts';
import { unfilledComputed } from './unfilled-computed.ts';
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
  providerRegion,
  unfilledComputed,
  newlyRead,
  labelMirror,
  numberOrString,
  setOrder,
  membershipList,
  documentLayout,
  xmlLayout,
  iamPolicy,
  googleIamPolicy,
  containerDefaults,
  containerOrder,
  taskSize,
  eventPattern,
  stateMachine,
  dynamodbItem,
  arnOrName,
  azureIdCase,
  azureLocation,
  dnsName,
  ipNotation,
  ipProtocol,
  duration,
  quantity,
  timestamp,
  versionPrefix,
  enumCase,
  commaList,
  numericText,
  providerSpelling,
  googleSelfLink,
  systemTags,
  controllerMetadata,
];
