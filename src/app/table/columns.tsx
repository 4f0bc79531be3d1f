import { createColumnHelper, rowSortingFeature, tableFeatures } from '@tanstack/react-table';
import { ActionLabel } from '../ui/action-label.tsx';
import { RowClassBadge } from '../ui/badges.tsx';
import type { Item } from './entries.ts';
import { ResourceCell } from './resource-cell.tsx';
import { ReviewedBox } from './reviewed-box.tsx';

export const features = tableFeatures({ rowSortingFeature });

const column = createColumnHelper<typeof features, Item>();

export const columns = column.columns([
  column.display({
    id: 'reviewed',
    header: () => <span className="visually-hidden">Reviewed</span>,
    cell: ({ row }) => <ReviewedBox rows={row.original.rows} name={row.original.rows[0].address} />,
  }),
  column.accessor((item) => item.rows[0].address, {
    id: 'resource',
    header: 'Resource',
    cell: ({ row }) => <ResourceCell item={row.original} />,
  }),
  column.accessor((item) => item.rows[0].action, {
    id: 'action',
    header: 'Action',
    cell: ({ row }) => <ActionLabel row={row.original.rows[0]} />,
  }),
  column.accessor((item) => item.rows[0].verdict, {
    id: 'class',
    header: 'Class',
    cell: ({ row }) => <RowClassBadge row={row.original.rows[0]} />,
  }),
]);
