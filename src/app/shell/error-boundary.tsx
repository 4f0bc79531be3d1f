import { Component, type ReactNode } from 'react';
import { messageOf } from '../failure.ts';
import { Callout } from '../ui/callout.tsx';

export class ErrorBoundary extends Component<{ children: ReactNode }, { message?: string }> {
  override state: { message?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { message: messageOf(error) };
  }

  override render() {
    if (this.state.message === undefined) return this.props.children;
    return (
      <main className="page stack">
        <h1>plansift can't show this page</h1>
        <Callout tone="danger" role="alert">
          {this.state.message}
        </Callout>
        <p className="row">
          <button className="button" onClick={() => location.reload()}>
            Reload
          </button>
          <a className="button" href={location.pathname}>
            Start again
          </a>
        </p>
      </main>
    );
  }
}
