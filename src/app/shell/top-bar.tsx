import { ArrowLeft, BookOpen, Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { lastReportFragment } from '../state/fragment.ts';
import { session } from '../state/session.ts';
import { theme, toggleTheme } from '../state/theme.ts';
import { IconButton } from '../ui/icon-button.tsx';
import './top-bar.css';

export function TopBar({ children, actions }: { children?: ReactNode; actions?: ReactNode }) {
  const isDark = theme.use() === 'dark';
  return (
    <header className="top-bar">
      <a className="brand" href="#page=start" aria-label="plansift: start page">
        <img src="icon.svg" alt="" width={22} height={22} />
        <span className={actions ? 'wide-only' : undefined}>plansift</span>
      </a>
      <div className="row fill">{children ?? <BackToReport />}</div>
      <a className="button quiet" href="#page=issues" aria-label="Known issues">
        <BookOpen />
        <span className="wide-only">Known issues</span>
      </a>
      <IconButton icon={isDark ? Sun : Moon} label={isDark ? 'Light theme' : 'Dark theme'} onClick={toggleTheme} />
      {actions}
    </header>
  );
}

function BackToReport() {
  return (
    session.use() && (
      <a className="button quiet" href={`#${lastReportFragment()}`}>
        <ArrowLeft />
        Back to the report
      </a>
    )
  );
}
