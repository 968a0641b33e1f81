import { Cog, Wand } from 'lucide-react';
import { useCallback, type ReactElement } from 'react';
import type { Vec3 } from '../../../shared/geometry/sphere/sphere';
import type { TileEvent } from '../../../shared/world/tileStory';
import { useLandAnswer } from '../../analysis/useLandAnswer';
import { useWorldStore } from '../../store/worldStore';
import { Section } from '../../ui/Section';
import { storyOfTile } from '../../worker/worldClient';
import { scrubTo } from '../timeline/playback';

const reading = ([attribute, value]: TileEvent['values'][number]): string =>
  `${attribute} ${typeof value === 'number' ? Math.round(value * 10) / 10 : value}`;

/** The steps that made and changed the tile at a place. A click on one takes the timeline there. */
export function TileStory({ place }: { place: Vec3 }): ReactElement | null {
  const events = useLandAnswer(useCallback(() => storyOfTile(place), [place]));
  const steps = useWorldStore(({ report }) => report?.steps);
  if (!events?.length || !steps) return null;
  return (
    <Section title="Tile made by">
      {events.map(({ step, values }) => {
        const kinds = values.filter(([, value]) => typeof value === 'string');
        return (
          <div key={step} title={values.map(reading).join('\n')}>
            <button className="row" onClick={() => scrubTo(step)}>
              {steps[step]?.rule ? <Wand className="note" /> : <Cog className="note" />}
              <span className="ellipsis">{steps[step]?.name}</span>
              <span className="note">step {step + 1}</span>
            </button>
            <p className="explanation">{(kinds.length > 0 ? kinds : values).map(reading).join(', ')}</p>
          </div>
        );
      })}
    </Section>
  );
}
