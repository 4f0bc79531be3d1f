import { Search } from 'lucide-react';
import { useRef } from 'react';
import { useShortcuts } from './use-shortcuts.ts';
import './search-field.css';

interface Props {
  label: string;
  placeholder?: string;
  value: string;
  onChange: (value: string) => void;
  onEnter?: () => void;
}

export function SearchField({ label, placeholder = label, value, onChange, onEnter }: Props) {
  const input = useRef<HTMLInputElement>(null);
  useShortcuts({ '/': () => input.current?.select() });

  return (
    <div className="search-field">
      <Search />
      <input
        ref={input}
        type="search"
        className="field"
        aria-label={label}
        placeholder={placeholder}
        spellCheck={false}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={({ key, currentTarget }) => {
          if (key === 'Enter') onEnter?.();
          if (key === 'Escape' && !value) currentTarget.blur();
        }}
      />
      {!value && <kbd className="wide-only">/</kbd>}
    </div>
  );
}
