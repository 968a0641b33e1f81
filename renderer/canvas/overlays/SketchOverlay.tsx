import { ViewportPortal } from '@xyflow/react';
import { memo, useCallback, useMemo, type ReactElement, type ReactNode } from 'react';
import { grouped, kindOf } from '../../../shared/graph';
import type { Play } from '../../../shared/logic';
import { layoutOf } from '../../../shared/play';
import { nameOfItem } from '../../../shared/project';
import { useLandAnswer } from '../../analysis/useLandAnswer';
import { useDescriptions } from '../../elements/useDescriptions';
import { progressionOf, useAnalysisStore, type Overlay } from '../../store/analysisStore';
import { useCanvasStore } from '../../store/canvasStore';
import { useFlowStore } from '../../store/growthStore';
import { useProjectStore } from '../../store/projectStore';
import { useSelectionStore } from '../../store/selectionStore';
import { useWorldStore } from '../../store/worldStore';
import { CommandButton } from '../../ui/CommandButton';
import { StartChoice } from '../../ui/StartChoice';
import { measureTravel, viewshedOf } from '../../worker/worldClient';
import { Halos } from './Halos';
import { markProgression, markReplay, markRun, markTimes, type Markings } from './markings';
import { RunTrace } from './RunTrace';
import './overlays.css';

function Caption({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="canvas-strip overlay-caption" role="status" aria-label="Overlay">
      {children}
    </div>
  );
}

function Marked({ caption, marks }: Markings): ReactElement {
  return (
    <>
      <Halos marks={marks} />
      <Caption>
        <p>{caption}</p>
        <StartChoice />
      </Caption>
    </>
  );
}

function Replay({ play, step }: { play: Play; step: number }): ReactElement {
  const items = useFlowStore(({ whole }) => whole.items);
  const { bubble, held, level } = play[step];
  const isInView = useProjectStore((state) => (level ?? state.level) === state.level);
  const descriptions = useDescriptions();
  const name = isInView ? descriptions.get(bubble)?.name : 'In another level';
  const holding = [...new Set(held)].map((item) => {
    const count = held.filter((each) => each === item).length;
    return `${nameOfItem(items, item)}${count > 1 ? ` ×${count}` : ''}`;
  });
  const inventory = `Holding ${holding.join(', ') || 'nothing'}`;
  return (
    <>
      {isInView && <Halos marks={markReplay(play, step)} />}
      <Caption>
        <CommandButton id="replay.back" />
        <CommandButton id="replay.on" />
        <p>
          <span className="ellipsis" title={name}>
            <strong>{step === 0 ? 'Start' : `Move ${step} of ${play.length - 1}`}:</strong> {name}
          </span>
          <span className="ellipsis" title={inventory}>
            {inventory}
          </span>
        </p>
        <CommandButton id="replay.end" />
      </Caption>
    </>
  );
}

function Unfolding({ overlay }: { overlay: Parameters<typeof markProgression>[0] }): ReactElement {
  const project = useFlowStore(({ shown }) => shown);
  return <Marked {...markProgression(overlay, useAnalysisStore(progressionOf), project)} />;
}

function Times(): ReactElement {
  const start = useAnalysisStore((analysis) => progressionOf(analysis)?.start ?? '');
  const travel = useLandAnswer(measureTravel);
  return <Marked {...markTimes(travel?.sides.find(({ starts }) => starts.includes(start)))} />;
}

function Viewshed(): ReactElement {
  const bubble = useSelectionStore(({ selected }) => [...selected].find((element) => kindOf(element) === 'bubble'));
  const seen = useLandAnswer(useCallback(() => viewshedOf(bubble ?? ''), [bubble]));
  const name = useDescriptions().get(bubble ?? '')?.name;
  const storey = useCanvasStore((state) => state.storey);
  const shown = seen?.filter((spot) => storey === undefined || (spot.storey ?? 0) === storey) ?? [];
  return (
    <>
      <ViewportPortal>
        <svg className="underlay viewshed" aria-hidden>
          {[...grouped(shown.map(({ x, y, sizeM }) => [sizeM, `M${x} ${y}h0`] as const))].map(([sizeM, dots]) => (
            <path key={sizeM} strokeWidth={sizeM * 0.7} d={dots.join('')} />
          ))}
        </svg>
      </ViewportPortal>
      <Caption>
        <p>{name ? `Where a player is seen from ${name}.` : 'Select a bubble to look from.'}</p>
      </Caption>
    </>
  );
}

function Traced(): ReactElement {
  const traced = useAnalysisStore((analysis) => analysis.traced);
  const markers = useWorldStore(({ frame }) => frame?.picture.parts && frame.picture.markers);
  const layout = useMemo(() => markers && layoutOf(markers), [markers]);
  const { caption = 'A player saves a trace from the playable level.', marks } = traced ? markRun(traced.run) : {};
  return (
    <>
      {marks && <Halos marks={marks} />}
      {traced && <RunTrace run={traced.run} />}
      <Caption>
        <p title={traced?.name}>
          {caption}
          {traced && layout && layout !== traced.layout && (
            <span className="warning"> It was played on another version of the level.</span>
          )}
        </p>
        <CommandButton id="file.openTrace" text="Open…" />
      </Caption>
    </>
  );
}

const OVERLAYS: Record<Overlay, ReactElement | null> = {
  none: null,
  critical: <Unfolding overlay="critical" />,
  optional: <Unfolding overlay="optional" />,
  backtracking: <Unfolding overlay="backtracking" />,
  order: <Unfolding overlay="order" />,
  times: <Times />,
  sight: <Viewshed />,
  trace: <Traced />,
};

export const SketchOverlay = memo(function SketchOverlay(): ReactElement | null {
  const overlay = useAnalysisStore((analysis) => analysis.overlay);
  const replay = useAnalysisStore((analysis) => analysis.replay);
  if (replay?.finding.play) return <Replay play={replay.finding.play} step={replay.step} />;
  return OVERLAYS[overlay];
});
