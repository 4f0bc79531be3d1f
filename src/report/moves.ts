import type { Accident } from '../classify/accidents/accident.ts';
import type { Remedy } from '../model/report.ts';
import type { Masker } from '../redact/masker.ts';
import { maskedAddress } from './addresses.ts';
import { hcl } from './remedies.ts';

/** Past this, the blocks are no longer something to copy from a page. */
const MAX_MOVES = 200;

/**
 * A text plan leaves out unchanged instances, and `for_each` would destroy them. Their blocks are invalid until the key is
 * filled in, so that Terraform stops instead.
 */
function unlistedMoves({ involved, moves }: Accident): Accident['moves'] {
  const listed = new Set([
    ...involved.map(({ subject }) => subject.resource.address),
    ...moves.map(({ from }) => from),
  ]);
  const block = moves[0]?.from.replace(/\[\d+\]$/, '') ?? '';
  const last = [...listed].reduce((most, address) => Math.max(most, Number(address.slice(block.length + 1, -1))), 0);
  return Array.from({ length: Math.min(last, MAX_MOVES) }, (_, index) => `${block}[${index}]`)
    .filter((from) => !listed.has(from))
    .map((from) => ({ from, to: `${block}[ITS_KEY]` }));
}

export function remedyForAccident(accident: Accident, masker: Masker): { note: string; remedy: Remedy } {
  const { kind, keyedBy = '' } = accident;
  const moves = [...(kind === 'rename' ? [] : unlistedMoves(accident)), ...accident.moves];
  const named = moves
    .slice(0, MAX_MOVES)
    .map(({ from, to }) => ({ from: maskedAddress(from, masker), to: maskedAddress(to, masker) }));
  const blocks = named.map(({ from, to }) => `moved {\n  from = ${from}\n  to   = ${to}\n}`).join('\n\n');
  const more = moves.length > MAX_MOVES ? ` These are the first ${MAX_MOVES} of ${moves.length}.` : '';
  if (kind === 'rename') {
    return {
      note: `This looks like a rename: \`${named[0]?.from}\` is destroyed and an identical \`${named[0]?.to}\` is created.`,
      remedy: hcl('If it is a rename, add this to the root module, and nothing is destroyed.', blocks),
    };
  }
  const key = `\`${masker.scrub(keyedBy)}\``;
  return {
    note: `This looks like a \`count\` index shift: instances take their neighbours' ${key}.`,
    remedy: hcl(
      `Change \`count\` to \`for_each\`, keyed by ${key}, and add these to the root module. Instances that the plan doesn't list need a block with their key too, or they are destroyed.${more}`,
      blocks,
    ),
  };
}
