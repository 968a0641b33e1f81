import { Trophy } from 'lucide-react';
import type { ReactElement } from 'react';

/** Fills the pane for a moment, so that a win cannot be missed. */
export function Win({ time, walked }: { time: string; walked: string }): ReactElement {
  return (
    <div className="win" role="alert">
      <section>
        <Trophy />
        <h2>Goal reached</h2>
        <dl>
          <div>
            <dt>Time</dt>
            <dd>{time}</dd>
          </div>
          <div>
            <dt>Walked</dt>
            <dd>{walked}</dd>
          </div>
        </dl>
        <small>
          Walk on, or press <b>Esc</b> to stop
        </small>
      </section>
    </div>
  );
}
