import type { Row } from '../../model/report.ts';
import { printable } from '../../render/prose.ts';
import './address.css';

/** Where it must be cut, the module path goes first: the end of an address is what tells rows apart. */
export function Address({ row, wraps }: { row: Row; wraps?: boolean }) {
  const module = row.module && row.address.startsWith(row.module) ? `${row.module}.` : '';
  const scope = (row.unit ? `${row.unit} › ` : '') + module;
  return (
    <span className={wraps ? 'address wraps' : 'address'} title={wraps ? undefined : row.address}>
      {scope && <span className="address-scope">{printable(scope)}</span>}
      <span className="address-name">
        <bdi>
          {printable(row.address.slice(module.length)) || 'Part of a resource'}
          {row.deposed && ' (deposed)'}
        </bdi>
      </span>
    </span>
  );
}
