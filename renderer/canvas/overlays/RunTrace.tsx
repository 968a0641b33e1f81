import { ViewportPortal } from '@xyflow/react';
import type { ReactElement } from 'react';
import type { TimedRun } from '../../../shared/analysis';
import { pathThrough } from '../../../shared/drawing';
import type { Point } from '../../../shared/geometry';
import type { TraceSample } from '../../../shared/play';
import { clock } from '../../../shared/text';
import { tint } from '../../elements/appearance';
import { useCanvasStore } from '../../store/canvasStore';
import { Anchor } from '../marks';

const under = ({ at: [x, , y] }: TraceSample): Point => ({ x, y });

/** The line that a player walked, over the storey that is shown. */
export function RunTrace({ run: { stretches, losses, setbacks } }: { run: TimedRun }): ReactElement {
  const storey = useCanvasStore((state) => state.storey);
  const isShown = (sample: TraceSample): boolean => storey === undefined || (sample.storey ?? 0) === storey;
  const pathOf = (isLost: boolean): string =>
    stretches
      .filter((stretch) => stretch.isLost === isLost && isShown(stretch.samples[1]))
      .map(({ samples }) => pathThrough(samples.map(under)))
      .join('');
  const notes = [
    ...losses.map(({ middle, durationS }) => [middle, `Lost ${clock(durationS)}`] as const),
    ...setbacks.map((sample) => [sample, '✕'] as const),
  ];
  return (
    <ViewportPortal>
      <svg className="underlay run" aria-hidden>
        <path d={pathOf(false)} />
        <path d={pathOf(true)} className="lost" />
      </svg>
      {notes.map(
        ([sample, text], at) =>
          isShown(sample) && (
            <Anchor key={at} at={under(sample)} className="handle run-note">
              <span className="halo-text" style={tint('var(--danger)')}>
                {text}
              </span>
            </Anchor>
          ),
      )}
    </ViewportPortal>
  );
}
