import type { Remedy } from '../../model/report.ts';
import { Prose } from '../ui/prose.tsx';
import { Snippet } from '../ui/snippet.tsx';

export function Remedies({ remedies, heading: Heading }: { remedies: readonly Remedy[]; heading: 'h3' | 'h5' }) {
  if (remedies.length === 0) return null;
  return (
    <div className="remedies stack">
      <Heading className="section-title">What to do</Heading>
      {remedies.map(({ text, snippet }, index) => (
        <div key={index} className="remedy stack">
          <Prose text={text} />
          {snippet && <Snippet code={snippet.code} />}
        </div>
      ))}
    </div>
  );
}
