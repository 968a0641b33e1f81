import { ViewportPortal } from '@xyflow/react';
import { memo, type MouseEvent, type ReactElement } from 'react';
import { colorOf } from '../../../shared/library/colors';
import type { Trace } from '../../../shared/world/picture';
import type { Frame } from '../../../shared/world/view';
import { tint } from '../../elements/appearance';
import { hover, select, toggleSelected, useSelectionStore } from '../../store/selectionStore';
import { pathOf } from '../curve';
import { useEmphasis } from '../useEmphasis';
import type { DerivedView } from './derivedElements';

const outlineOf = ({ points }: Trace): string =>
  `${pathOf(Array.from({ length: points.length / 3 }, (_, at) => ({ x: points[at * 3], y: points[at * 3 + 2] })))}Z`;

function Area({ element, color, path }: { element: string; color: string; path: string }): ReactElement {
  const isSelected = useSelectionStore(({ selected }) => selected.has(element));
  const emphasis = useEmphasis(element);
  const pick = (click: MouseEvent): void => {
    click.stopPropagation();
    if (click.shiftKey) toggleSelected(element);
    else select([element]);
  };
  return (
    <path
      d={path}
      style={tint(color)}
      data-selected={isSelected}
      data-emphasis={emphasis}
      onClick={pick}
      onPointerEnter={() => hover(element)}
      onPointerLeave={() => hover(undefined)}
    />
  );
}

/** The map under the graph: what each plate or region covers. */
export const Areas = memo(function Areas({ frame, view }: { frame: Frame; view: DerivedView }): ReactElement {
  const { cells = [], floors = [] } = frame.picture;
  const nodes = new Map(frame.graph.nodes.map((node) => [node.id, node]));
  const paths = new Map<string, string>();
  for (const trace of view === 'plates' ? cells : [...cells, ...floors]) {
    const plate = nodes.get(trace.element)?.attributes.plate;
    const owner = view === 'plates' && typeof plate === 'string' ? plate : trace.element;
    paths.set(owner, (paths.get(owner) ?? '') + outlineOf(trace));
  }
  return (
    <ViewportPortal>
      <svg className="underlay areas">
        {[...paths].map(([id, path]) => {
          const owner = nodes.get(id);
          return owner && <Area key={id} element={id} color={colorOf(owner)} path={path} />;
        })}
      </svg>
    </ViewportPortal>
  );
});
