import { matchesOf } from './matches.ts';
import type { Step } from './path.ts';

/** `module.net["eu"].data.aws_subnet.private[0]`, in parts. */
export interface Address {
  /** As Terraform writes it, `module.net["eu"]`, or empty. */
  module: string;
  mode: 'managed' | 'data';
  type: string;
  name: string;
  key?: Step;
}

export interface ModuleCall {
  name: string;
  key?: Step;
}

const NAME = String.raw`[^\s.[\]"]+`;
const KEY = String.raw`\[(?:\d+|"[^"\\]*(?:\\.[^"\\]*)*")\]`;
const CALL = String.raw`module\.${NAME}(?:${KEY})?`;
const ADDRESS = new RegExp(
  String.raw`^(?:(${CALL}(?:\.${CALL})*)\.)?(?:(data|ephemeral|action)\.)?(?!module\.)(${NAME})\.(${NAME})(${KEY})?$`,
  's',
);
const CALLS = new RegExp(String.raw`module\.(${NAME})(${KEY})?`, 'gs');
const KEYS = new RegExp(KEY, 'gs');

const ESCAPES: Record<string, string> = { '\n': 'n', '\r': 'r', '\t': 't', '"': '"', '\\': '\\' };
const UNESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

/** Undefined for anything but a resource's address. An action or an ephemeral resource counts as managed. */
export function parseAddress(text: string): Address | undefined {
  const [, module = '', mode, type, name, key] = ADDRESS.exec(text) ?? [];
  if (type === undefined || name === undefined) return undefined;
  return { module, mode: mode === 'data' ? 'data' : 'managed', type, name, key: parseKey(key) };
}

export function formatAddress({ module, mode, type, name, key }: Address): string {
  return `${module && `${module}.`}${mode === 'data' ? 'data.' : ''}${type}.${name}${formatKey(key)}`;
}

/** The calls in the module part of an address, outermost first. */
export function parseModule(module: string): ModuleCall[] {
  return matchesOf(CALLS, module).map(([, name = '', key]) => ({ name, key: parseKey(key) }));
}

export function formatModule(calls: readonly ModuleCall[]): string {
  return calls.map(({ name, key }) => `module.${name}${formatKey(key)}`).join('.');
}

/** The address of the block in the configuration: no instance key, on the resource or on any module. */
export function withoutKeys(address: string): string {
  return address.includes('[') ? address.replace(KEYS, '') : address;
}

/** Terraform's own guess where nothing names the provider: the type's first word. */
export function providerOfType(type: string): string {
  const end = type.indexOf('_');
  return end < 0 ? type : type.slice(0, end);
}

/** An HCL string literal. What Go doesn't count as printable is escaped, and so are the template openers. */
export function quoteHcl(text: string): string {
  // Most text needs no escape, and the Unicode classes below take milliseconds to compile.
  if (/^[ !#&-[\]-~…]*$/.test(text)) return `"${text}"`;
  const escaped = text.replace(/["\\]|[$%](?=\{)|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu, (character) => {
    if (character === '$' || character === '%') return character + character;
    const code = (character.codePointAt(0) ?? 0).toString(16);
    return `\\${ESCAPES[character] ?? (code.length > 4 ? `U${code.padStart(8, '0')}` : `u${code.padStart(4, '0')}`)}`;
  });
  return `"${escaped}"`;
}

/** The text of an HCL string literal, given with its quotes. */
export function unquoteHcl(literal: string): string {
  return literal
    .slice(1, -1)
    .replace(/\\(u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|.)|\$\$\{|%%\{/gs, unescape);
}

function unescape(match: string, escape: string | undefined): string {
  if (escape === undefined) return match.slice(1);
  return escape.length > 1 ? String.fromCodePoint(parseInt(escape.slice(1), 16)) : (UNESCAPES[escape] ?? escape);
}

function parseKey(bracketed: string | undefined): Step | undefined {
  const key = bracketed?.slice(1, -1);
  return key === undefined ? key : key.startsWith('"') ? unquoteHcl(key) : Number(key);
}

export function formatKey(key: Step | undefined): string {
  if (key === undefined) return '';
  return `[${typeof key === 'number' ? key : quoteHcl(key)}]`;
}
