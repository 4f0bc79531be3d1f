import { useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { theme } from '../state/theme.ts';
import { AlignedEditors } from './aligned-editors.ts';
import type { DiffRow } from './layout.ts';
import { editor } from './monaco.ts';

interface Props {
  rows: readonly DiffRow[];
  /** The name of each column. A new array makes new editors. */
  columns: readonly string[];
  width: number;
  height: number;
  scrollTop: number;
  onAligned: (tops: number[]) => void;
  onScroll: (top: number) => void;
}

export function MonacoDiff({ rows, columns, width, height, scrollTop, ...props }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const [editors, setEditors] = useState<AlignedEditors>();
  const themeName = theme.use();
  const onScroll = useEffectEvent(props.onScroll);
  const onAligned = useEffectEvent(props.onAligned);

  useLayoutEffect(() => editor.setTheme(themeName), [themeName]);
  useLayoutEffect(() => {
    const containers = [...(box.current?.querySelectorAll<HTMLElement>(':scope > div') ?? [])];
    const created = new AlignedEditors(containers, columns, (top) => onScroll(top));
    setEditors(created);
    return () => created.dispose();
  }, [columns]);
  useLayoutEffect(() => editors?.show(rows), [editors, rows]);
  useLayoutEffect(() => editors && onAligned(editors.align()), [editors, rows, width]);
  useLayoutEffect(() => editors?.scrollTo(scrollTop), [editors, rows, width, height, scrollTop]);

  return (
    <div ref={box} className="diff-editors">
      {columns.map((name) => (
        <div key={name} />
      ))}
    </div>
  );
}
