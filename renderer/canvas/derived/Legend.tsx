import type { ReactElement } from 'react';
import type { Segment } from '../../../shared/geometry';
import type { Attributes } from '../../../shared/graph';
import { colorOf, hasBuiltSpace, spacesOf } from '../../../shared/project';
import { BORDER_FORMS, LANDFORMS, PROFILES } from '../../../shared/vocabulary';
import { tint } from '../../elements/appearance';
import { titleCase } from '../../elements/names';
import { useProjectStore } from '../../store/projectStore';
import { useWorldStore } from '../../store/worldStore';
import { shownSurfaceOf } from '../../surfaces/currentSurface';
import { BarrierLine } from './BarrierLine';
import type { DerivedView } from './derivedElements';

const BOUNDARY_KINDS = ['convergent', 'divergent', 'transform'];

const line = (kind: string): ReactElement => (
  <span key={kind}>
    <svg className="derived-edge" data-kind={kind}>
      <path className="line" d="M0 3H16" />
    </svg>
    {titleCase(kind)}
  </span>
);

const dot = (role: string, attributes: Attributes, label: string): ReactElement => (
  <span key={label} className="derived-node" data-class={role}>
    <span className="dot" style={tint(colorOf({ id: label, type: 'region', attributes }))} />
    {label}
  </span>
);

const SAMPLE: Segment = [
  { x: 0, y: 3 },
  { x: 21, y: 3 },
];

const barrier = (form: string): ReactElement => (
  <span key={form} style={tint(colorOf({ id: form, type: 'region', attributes: { form } }))}>
    <BarrierLine form={form} front={SAMPLE} />
    {titleCase(form)}
  </span>
);

const LEVEL_REGIONS = [
  ...['ground', 'corridor'].map((role) => dot(role, { role }, titleCase(role))),
  line('open'),
  ...BORDER_FORMS.map(barrier),
];
const PLANET_REGIONS = LANDFORMS.map((landform) => dot('swatch', { landform }, PROFILES[landform].label));
const REGIONS = { flat: LEVEL_REGIONS, planet: PLANET_REGIONS };

const BUILT = {
  plates: [dot('floor', { role: 'floor' }, 'Floor plate')],
  regions: [dot('room', { role: 'room' }, 'Room'), line('passage'), line('outlook')],
};

export function Legend({ view }: { view: DerivedView }): ReactElement {
  const regions = REGIONS[useWorldStore(shownSurfaceOf)];
  const hasLand = useProjectStore(({ project }) => spacesOf(project).has('land'));
  const isBuilt = useProjectStore(({ project }) => hasBuiltSpace(project));
  return (
    <div className="canvas-strip legend">
      {hasLand && (view === 'plates' ? BOUNDARY_KINDS.map(line) : regions)}
      {isBuilt && BUILT[view]}
    </div>
  );
}
