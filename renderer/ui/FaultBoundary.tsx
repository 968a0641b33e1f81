import { Component, type ReactNode } from 'react';
import { messageOf } from '../store/noticeStore';

interface State {
  fault?: string;
}

/** Keeps a fault in one panel from taking the editor, and its unsaved work, with it. */
export class FaultBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { fault: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.fault === undefined) return this.props.children;
    return (
      <div className="empty" role="alert">
        <p>This panel stopped: {this.state.fault}</p>
        <button className="button" onClick={() => this.setState({ fault: undefined })}>
          Show it again
        </button>
      </div>
    );
  }
}
