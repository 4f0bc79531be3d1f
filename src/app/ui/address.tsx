import type { Row } from '../../model/report.ts';
import { printable } from '../../render/prose.ts';
import './address.css';

/** Where it must be cut, its start goes: the end of an address is what tells rows apart. */
export function Address({ row, wraps }: { row: Row; wraps?: boolean }) {
  const module = row.module && row.address.startsWith(row.module) ? `${row.module}.` : '';
  const scope = (row.unit ? `${row.unit} › ` : '') + module;
  return (
    <span className={wraps ? 'address' : 'address truncated'} title={wraps ? undefined : row.address}>
      <bdi dir="ltr">
        <span className="address-scope">{printable(scope)}</span>
        {wraps && <wbr />}
        <span>{printable(row.address.slice(module.length)) || 'Part of a resource'}</span>
        {row.deposed && ' (deposed)'}
      </bdi>
    </span>
  );
}
