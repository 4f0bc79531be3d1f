import { plural } from '../../model/counts.ts';
import type { Contents } from '../../share/contents.ts';

const MOST_MASKED_LISTED = 50;

export function ContentsSummary({
  contents: { rows, changes, lines, notes, maskedLines, masked },
}: {
  contents: Contents;
}) {
  return (
    <>
      <p>
        {plural(rows, 'row')} with {plural(changes, 'change')} in {plural(lines, 'line')}, their explanations, your
        ticks and {plural(notes, 'note')}. {maskedLines > 0 && `Values are masked in ${plural(maskedLines, 'line')}.`}
        {maskedLines === 0 && masked.length === 0 && 'No value in it is masked.'}
      </p>
      {masked.length > 0 && (
        <details>
          <summary>What was masked</summary>
          <ul>
            {masked.slice(0, MOST_MASKED_LISTED).map(({ address, path }, index) => (
              <li key={index} className="change-line">
                {address} <span className="muted">{path}</span>
              </li>
            ))}
            {masked.length > MOST_MASKED_LISTED && <li>and {masked.length - MOST_MASKED_LISTED} more</li>}
          </ul>
        </details>
      )}
    </>
  );
}
