import type { ReactElement, ReactNode } from 'react';
import './offer.css';

/** A line under the workbench's bar: something to know, and the buttons that act on it. */
export function Offer({ text, children }: { text: string; children?: ReactNode }): ReactElement {
  return (
    <div className="bench-offer" role="group" aria-label={text}>
      <span className="note">{text}</span>
      {children}
    </div>
  );
}
