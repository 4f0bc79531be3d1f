import { isAttribute } from '../places.ts';
import type { Rule } from '../rule.ts';

const HOLDS_PEM = /cert|pem|(encoded|public|private)_key/;
const ARMORED = /^-----BEGIN [A-Z ]+-----\n[\s\S]*\n-----END [A-Z ]+-----$/;

export const pemLayout: Rule = {
  id: 'pem-layout',
  title: 'Same key or certificate, other line ends',
  class: 'cosmetic',
  why: 'The service decodes the PEM text. The kind of line end, and the space around the text, are not part of the key.',
  where: 'Certificates and keys given to AWS, Azure and Google. Not files or secrets that hold one, which are bytes.',
  remedy: 'Give the text the line ends that the state has, with `chomp()` or `replace()`.',
  types: /^(aws|azurerm|google)_/,
  at: (place) => isAttribute(place, HOLDS_PEM),
  spelling(text) {
    const pem = text.replaceAll('\r\n', '\n').trim();
    return ARMORED.test(pem) ? pem : undefined;
  },
};
