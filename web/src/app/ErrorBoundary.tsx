import { Component, type ReactNode } from "react";
import { ErrorMessage } from "../ui/messages";
import { Page } from "../ui/Page";

interface Props {
  /** A change of location clears the error and renders the children again. */
  location: string;
  children: ReactNode;
}

/** Shows an error in place of a page that failed to load or render, as when the server has stopped or been upgraded. */
export class ErrorBoundary extends Component<Props, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override componentDidUpdate({ location }: Props) {
    if (this.state.hasFailed && location !== this.props.location) this.setState({ hasFailed: false });
  }

  override render() {
    if (!this.state.hasFailed) return this.props.children;
    return (
      <Page title="This page did not open">
        <ErrorMessage message="Check that Lanthorn is still running, and reload. Your campaign and what you typed are kept.">
          <button className="primary" onClick={() => window.location.reload()}>
            Reload
          </button>
        </ErrorMessage>
      </Page>
    );
  }
}
