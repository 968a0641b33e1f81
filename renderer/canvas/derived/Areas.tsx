import { ViewportPortal } from '@xyflow/react';
import { memo, type MouseEvent, type ReactElement } from 'react';
import { pathThrough } from '../../../shared/drawing';
import type { Point } from '../../../shared/geometry';
import { kindOf, type GraphElement } from '../../../shared/graph';
import { mapOutlinesOf, type PlanetPicture } from '../../../shared/planet';
import { colorOf } from '../../../shared/project';
import type { Trace } from '../../../shared/scene';
import { ELEMENT, PLANET_PLATE, ROOM } from '../../../shared/vocabulary';
import type { Frame } from '../../../shared/world';
import { tint } from '../../elements/appearance';
import { elementsById } from '../../elements/names';
import { hover, select, toggleSelected, useSelectionStore } from '../../store/selectionStore';
import { useEmphasis } from '../useEmphasis';
import { isDerivedOn, type DerivedView } from './derivedElements';

export const pointsOf = ({ points }: Trace): Point[] =>
  Array.from({ length: points.length / 3 }, (_, at) => ({ x: points[at * 3], y: points[at * 3 + 2] }));

const outlineOf = (trace: Trace): string => `${pathThrough(pointsOf(trace))}Z`;

function Area({ owner, path }: { owner: GraphElement; path: string }): ReactElement {
  const element = owner.id;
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
      style={tint(colorOf(owner))}
      data-role={ELEMENT.role(owner)}
      data-type={owner.type}
      data-crust={PLANET_PLATE.crust(owner)}
      data-selected={isSelected}
      data-emphasis={emphasis}
      onClick={pick}
      onPointerEnter={() => hover(element)}
      onPointerLeave={() => hover(undefined)}
    />
  );
}

/** A wash over a planet's areas, which lets its continents be told from the sea. */
function Sea({ planet }: { planet: PlanetPicture }): ReactElement | null {
  const elevation = planet.columns.elevation?.values;
  if (!elevation) return null;
  const seas = mapOutlinesOf(planet, (tile) => (elevation[tile] < 0 ? 'sea' : undefined));
  return <path className="sea" d={seas.map(outlineOf).join('')} />;
}

/** The map under the graph: what each plate or region covers. */
export const Areas = memo(function Areas({
  frame,
  view,
  storey,
}: {
  frame: Frame;
  view: DerivedView;
  storey: number | undefined;
}): ReactElement {
  const { cells = [], floors = [], planet } = frame.picture;
  const nodes = elementsById(frame.graph);
  const paths = new Map<string, string>();
  for (const trace of [
    ...cells,
    ...floors.filter(({ element }) => view === 'regions' || kindOf(element) === ROOM.about.type),
  ]) {
    if (!isDerivedOn(storey, frame.graph, trace.element)) continue;
    const plate = ELEMENT.plate(nodes.get(trace.element));
    const owner = view === 'plates' && plate !== undefined ? plate : trace.element;
    paths.set(owner, (paths.get(owner) ?? '') + outlineOf(trace));
  }
  return (
    <ViewportPortal>
      <svg className="underlay areas">
        {[...paths].map(([id, path]) => {
          const owner = nodes.get(id);
          return owner && <Area key={id} owner={owner} path={path} />;
        })}
        {planet && <Sea planet={planet} />}
      </svg>
    </ViewportPortal>
  );
});
