import { Copy } from 'lucide-react';
import { useRef } from 'react';
import { copyText } from './clipboard.ts';
import { IconButton } from './icon-button.tsx';
import { toast } from './toast.tsx';
import './snippet.css';

export function Snippet({ code }: { code: string }) {
  const text = useRef<HTMLPreElement>(null);

  async function copy() {
    if (await copyText(code)) return toast('Copied');
    if (text.current) getSelection()?.selectAllChildren(text.current);
    toast('This browser withholds the clipboard here. The text is selected for you to copy.');
  }

  return (
    <div className="snippet">
      <pre ref={text}>{code.trimEnd()}</pre>
      <IconButton icon={Copy} label="Copy code" onClick={() => void copy()} />
    </div>
  );
}
