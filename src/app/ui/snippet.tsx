import { Copy } from 'lucide-react';
import { useRef } from 'react';
import { copyText } from './clipboard.ts';
import { IconButton } from './icon-button.tsx';
import './snippet.css';

export function Snippet({ code }: { code: string }) {
  const text = useRef<HTMLPreElement>(null);
  const offer = () => text.current && getSelection()?.selectAllChildren(text.current);

  return (
    <div className="snippet">
      <pre ref={text}>{code.trimEnd()}</pre>
      <IconButton icon={Copy} label="Copy code" onClick={() => void copyText(code, { offer })} />
    </div>
  );
}
