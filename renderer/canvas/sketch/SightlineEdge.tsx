import { EdgeLabelRenderer, type EdgeProps } from '@xyflow/react';
import { Eye, EyeOff } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { useIsOnlySelected } from '../../store/selectionStore';
import { curveThrough, headingDeg, pathOf, pointAlong, rimToRim } from '../curve';
import { MARK_ALONG } from '../layout/routeCaption';
import { discOf, stopsOf, type SightlineFlowEdge } from '../layout/sketchElements';
import { Anchor, Arrowhead } from '../marks';
import { useEmphasis } from '../useEmphasis';
import { EndHandles } from './EndHandles';

export const SightlineEdge = memo(function SightlineEdge({
  id,
  data,
  selected,
}: EdgeProps<SightlineFlowEdge>): ReactElement | null {
  const emphasis = useEmphasis(id);
  const isAlone = useIsOnlySelected(id);
  if (!data) return null;
  const line = rimToRim(curveThrough(stopsOf(data)), discOf(data.from), discOf(data.to));
  const end = line[line.length - 1];
  return (
    <g className="route" data-emphasis={emphasis} data-selected={selected}>
      <path className="glow" d={pathOf(line)} />
      <g className="lane" data-style="sightline">
        <path className="line" d={pathOf(line)} />
        <Arrowhead at={end} headingDeg={headingDeg(pointAlong(line, 0.9), end)} />
      </g>
      <EdgeLabelRenderer>
        <Anchor at={pointAlong(line, MARK_ALONG.eye)}>
          <span className="badge sight">{data.sightline.hidden ? <EyeOff /> : <Eye />}</span>
        </Anchor>
        {isAlone && <EndHandles list="sightlines" element={data.sightline} bubbles={data} line={line} />}
      </EdgeLabelRenderer>
    </g>
  );
});
