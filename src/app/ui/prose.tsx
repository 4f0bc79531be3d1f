import { printable, proseSpans } from '../../render/prose.ts';

/** Text whose only markup is `code` in backticks. */
export function Prose({ text }: { text: string }) {
  const spans = proseSpans(printable(text.replaceAll('\n', ' ')));
  return (
    <span className="prose">
      {spans.map((span, index) => (span.isCode ? <code key={index}>{span.text}</code> : span.text))}
    </span>
  );
}
