import { isAttribute } from '../places.ts';
import type { Rule } from '../rule.ts';

export const xmlLayout: Rule = {
  id: 'xml-layout',
  title: 'Same XML, another indentation',
  class: 'cosmetic',
  why: 'Only the line breaks and indentation between tags differ, or how an empty element is closed, and the service parses the document.',
  where:
    'API Management policies, SAML metadata and broker configurations. Not text inside an element, nor a document with CDATA or code blocks.',
  remedy: 'Indent the file the way the service returns it.',
  at: (place) => isAttribute(place, /xml|saml_metadata/) || place.dotted === 'aws_mq_configuration.data',
  spelling(text) {
    if (!text.trimStart().startsWith('<') || /<!\[CDATA\[|xml:space|<set-body|@\{/.test(text)) return undefined;
    return text
      .trim()
      .replaceAll(/>[ \t\r]*\n\s*</g, '><')
      .replaceAll(/<([\w:.-]+)((?: [^<>]*)?)><\/\1>/g, '<$1$2/>')
      .replaceAll(/ ?\/>/g, '/>');
  },
};
