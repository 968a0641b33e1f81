import { EdgeLabelRenderer, type EdgeProps } from '@xyflow/react';
import { memo, type ReactElement } from 'react';
import { captionPointOf, lineOf, pathThrough } from '../../../shared/drawing';
import type { Sightline } from '../../../shared/project';
import { useIsOnlySelected } from '../../store/selectionStore';
import { styleAtZoom, type SketchEdge } from '../layout/sketchElements';
import { Anchor } from '../marks';
import { useEmphasis } from '../useEmphasis';
import { Caption } from './Badges';
import { EndHandles } from './EndHandles';
import { Lanes } from './Lanes';
import { useDrawnSpan } from './useDrawnSpan';
import { useIsAwaited } from './useIsAwaited';

export const SightlineEdge = memo(function SightlineEdge({
  id,
  data: given,
  selected,
}: EdgeProps<SketchEdge<Sightline>>): ReactElement | null {
  const emphasis = useEmphasis(id);
  const isAlone = useIsOnlySelected(id);
  const data = useDrawnSpan(given);
  if (useIsAwaited(data?.zoom) || !data) return null;
  const line = lineOf(data);
  return (
    <g className="route" data-emphasis={emphasis} data-selected={selected} style={styleAtZoom(data.zoom)}>
      <path className="glow" d={pathThrough(line)} />
      <Lanes span={data} />
      <EdgeLabelRenderer>
        <Anchor at={captionPointOf(data, line)}>
          <Caption span={data} line={line} />
        </Anchor>
        {isAlone && <EndHandles list="sightlines" element={data.element} bubbles={data} line={line} />}
      </EdgeLabelRenderer>
    </g>
  );
});
