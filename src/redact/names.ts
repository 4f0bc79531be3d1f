import { memoized } from '../model/collections.ts';
import { ExactNumber, isMap, member, unmarked, type Value } from '../model/value.ts';

const SECRET_WORDS = [
  'password|passwd|passphrase|pwd|_pass|(?<!existing_|pull_)secret|token|credentials?|authorization|conn(ection)?_?str(ing)?|kube_?config|dsn|psk',
  '(private|api|app|access|secret|client|shared|preshared|master|account|auth|admin|signing|license|licence|primary|secondary|encryption|routing|instrumentation)_?key',
].join('|');

/** The word ends the name, so `password_length` and `kms_key_id` aren't secrets. */
const SECRET_NAME = new RegExp(
  `(${SECRET_WORDS})(_(pem|openssh|pkcs8|b64|base64|string|value|data|hash|raw|json|wo|old|new|base))*_?\\d*$`,
);

/** Names an object kept elsewhere, or is a switch. */
const NOT_A_SECRET =
  /^(arn:|alias\/|\/subscriptions\/|projects\/|ocid1\.|crn:|(true|false|seconds|minutes|hours|days)$|$)/;

export const isSecretName = memoized((name: string) =>
  SECRET_NAME.test(name.replaceAll(/(?<=[a-z])(?=[A-Z])|[-. ]/g, '_').toLowerCase()),
);

const LABELS = ['name', 'Name', 'key', 'Key', 'ParameterKey'];

const LABELLED = new Set(['value', 'Value', 'ParameterValue']);

/** Whether {@link isSecretMember} can be true of a member with this name. */
export const mayNameSecret = memoized(
  (key: string) => key === 'data' || key === 'stringData' || LABELLED.has(key) || isSecretName(key),
);

/** Whether a member is a secret by its name, or by what its object says of it. */
export function isSecretMember(object: Value | undefined, key: string, marked: Value | undefined): boolean {
  if (key === 'data' || key === 'stringData') return key === 'stringData' || member(object, 'kind') === 'Secret';
  return (LABELLED.has(key) ? hasSecretLabel(object) : isSecretName(key)) && couldBeSecret(key, unmarked(marked));
}

/** `{ name = "DB_PASSWORD", value = … }` */
function hasSecretLabel(object: Value | undefined): boolean {
  return LABELS.some((key) => {
    const label = member(object, key);
    return typeof label === 'string' && isSecretName(label);
  });
}

/** Whether a text under a secret name is the secret. An `authorization` of one word is a choice of scheme. */
export function isSecretLiteral(name: string, text: string): boolean {
  return !NOT_A_SECRET.test(text) && !(/authorization$/i.test(name) && /^[A-Z_]+$/.test(text));
}

function couldBeSecret(name: string, value: Value | undefined): boolean {
  if (typeof value === 'string') return isSecretLiteral(name, value);
  if (Array.isArray(value)) return value.some((item) => typeof item === 'string' && isSecretLiteral(name, item));
  if (isMap(value)) return /credentials?$/i.test(name) && Object.values(value).some((item) => typeof item === 'string');
  return value instanceof ExactNumber || (typeof value === 'number' && Math.abs(value) >= 1000);
}
