import { Component, type ReactNode } from 'react';
import { Button } from '../components/ui/button';
import { messageOf } from '../core/input-error';

interface State {
  readonly message: string | null;
}

export class ErrorBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = { message: null };

  static getDerivedStateFromError(error: unknown): State {
    return { message: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.message === null) return this.props.children;
    return (
      <div className="card stack message-card" role="alert">
        <h1>This part did not load</h1>
        <p>
          Check the connection, then reload. Your race is in the address bar, and saved work is
          safe.
        </p>
        <p className="problem small">{this.state.message}</p>
        <Button look="primary" onClick={() => location.reload()}>
          Reload
        </Button>
      </div>
    );
  }
}
