import type { Notice } from '../model/change-set.ts';
import { MASK } from '../model/report.ts';
import type { Masker } from './masker.ts';

/** A `value` is a secret by the name beside it, which may be on a line that was understood. */
const LONE_VALUE = /^([-+~\s]*"?(?:[vV]alue|ParameterValue)"?\s*[=:] *)\S.*/gm;

/** The lines go through together, since a key spans several. */
export function maskedNotice(notice: Notice, masker: Masker): Notice {
  if (!notice.lines?.length) return notice;
  const text = masker.scrub(notice.lines.join('\n')).replaceAll(LONE_VALUE, `$1${MASK}`);
  return { ...notice, lines: text.split('\n') };
}
