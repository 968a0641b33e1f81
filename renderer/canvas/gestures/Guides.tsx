import { ViewportPortal } from '@xyflow/react';
import type { ReactElement } from 'react';
import { pathThrough } from '../../../shared/drawing';
import { useGuideStore } from './bubbleDrag';

export function Guides(): ReactElement {
  const guides = useGuideStore((state) => state.guides);
  return (
    <ViewportPortal>
      <svg className="underlay">
        {guides.map((guide, at) => (
          <path key={at} className="guide" d={pathThrough(guide)} />
        ))}
      </svg>
    </ViewportPortal>
  );
}
