import { Eye, EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import type { OpenView } from '../../../shared/analysis';
import { elementId, localIdOf } from '../../../shared/graph';
import { addSightline } from '../../../shared/project';
import { counted } from '../../../shared/text';
import { useLandAnswer } from '../../analysis/useLandAnswer';
import { randomId } from '../../elements/randomId';
import { useDescriptions } from '../../elements/useDescriptions';
import { commit, useProjectStore } from '../../store/projectStore';
import { CommandButton } from '../../ui/CommandButton';
import { findUndrawnViews } from '../../worker/worldClient';
import { FindingRow } from './FindingList';

const MOST_LISTED = 200;

function draw({ from, to }: OpenView, hidden: boolean): void {
  commit(
    hidden ? 'Hide view' : 'Keep view',
    addSightline({ id: randomId(), from: localIdOf(from), to: localIdOf(to), hidden }),
  );
}

export function Views(): ReactElement {
  const found = useLandAnswer(findUndrawnViews);
  const { bubbles, sightlines } = useProjectStore(({ project }) => project);
  const descriptions = useDescriptions();
  if (!found) return <p className="empty">Views are found on a flat level, once it is built.</p>;
  // The list is of the last land, which the sketch may have moved on from.
  const existing = new Set(bubbles.map(({ id }) => elementId('bubble', id)));
  const views = found.filter(({ from, to }) => {
    const ends = [from, to].map(localIdOf);
    return (
      existing.has(from) &&
      existing.has(to) &&
      !sightlines.some((line) => ends.includes(line.from) && ends.includes(line.to))
    );
  });
  return (
    <>
      <div className="analysis-summary">
        <h3>{counted(views.length, 'undrawn view')}</h3>
        <p className="note">The land leaves a kept view clear, and screens a hidden one.</p>
        <CommandButton id="sketchOverlay.sight" text="Seen from selection" />
      </div>
      <section className="column views" aria-label="Undrawn views">
        {views.slice(0, MOST_LISTED).map((view) => {
          const name = [view.from, view.to].map((end) => descriptions.get(end)?.name).join(' – ');
          return (
            <div key={view.from + view.to} className="finding">
              <FindingRow name={name} note={`${Math.round(view.lengthM)} m`} elements={[view.from, view.to]} />
              <button className="button" aria-label={`Keep ${name}`} onClick={() => draw(view, false)}>
                <Eye />
                Keep
              </button>
              <button className="button" aria-label={`Hide ${name}`} onClick={() => draw(view, true)}>
                <EyeOff />
                Hide
              </button>
            </div>
          );
        })}
        {views.length === 0 && <p className="empty">No place sees another, beyond the sightlines that are drawn.</p>}
        {views.length > MOST_LISTED && <p className="empty">These are the longest {MOST_LISTED}.</p>}
      </section>
    </>
  );
}
