import { Cog, Wand } from 'lucide-react';
import { useCallback, type ReactElement } from 'react';
import type { Vec3 } from '../../../../shared/geometry';
import { useLandAnswer } from '../../../analysis/useLandAnswer';
import { titleCase } from '../../../elements/names';
import { scrubTo } from '../../../store/playback';
import { useWorldStore } from '../../../store/worldStore';
import { Section } from '../../../ui/Section';
import { storyOfTile } from '../../../worker/worldClient';
import { readingsOf } from './tileReadings';

/** The steps that made and changed the tile at a place. A click on one takes the timeline there. */
export function TileStory({ place }: { place: Vec3 }): ReactElement | null {
  const events = useLandAnswer(useCallback(() => storyOfTile(place), [place]));
  const steps = useWorldStore(({ report }) => report?.steps);
  if (!events?.length || !steps) return null;
  return (
    <Section title="Tile made by">
      {events.map(({ step, values }) => {
        const readings = readingsOf(values);
        return (
          <div key={step} className="tile-event">
            <button className="row" onClick={() => scrubTo(step)}>
              {steps[step]?.rule ? <Wand className="note" /> : <Cog className="note" />}
              <span className="ellipsis">{steps[step]?.name}</span>
              <span className="note">step {step + 1}</span>
            </button>
            {readings.length > 0 && <p className="explanation">{titleCase(readings.join(', '))}</p>}
          </div>
        );
      })}
    </Section>
  );
}
