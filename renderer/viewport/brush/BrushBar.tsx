import { useEffect, useMemo, type ReactElement } from 'react';
import { KM_PER_DEG } from '../../../shared/geometry/sphere/sphere';
import type { Stroke } from '../../../shared/project/strokeSchema';
import { PAINTED_LAND } from '../../../shared/tiles/dabs';
import { TypeTree } from '../../../shared/tiles/typeTree';
import { useProjectStore } from '../../store/projectStore';
import { brushOf, useToolStore } from '../../store/toolStore';
import { CommandButton } from '../../ui/CommandButton';
import { Select } from '../../ui/controls';
import { BRUSH_RANGES, useBrushStore } from './brushStore';
import { brushesFor } from './commands';
import { isLine } from './strokes';

/** A planet's lakes and pack ice come of its rain and its cold. */
const UNPAINTABLE = { flat: [], planet: ['lake', 'pack ice'] } satisfies Record<Stroke['surface'], string[]>;

function TypeChoice({ surface }: Pick<Stroke, 'surface'>): ReactElement {
  const type = useBrushStore((state) => state.type);
  const planet = useProjectStore(({ project }) => project.planet);
  const tileTypes = useProjectStore(({ project }) => project.tileTypes);
  const options = useMemo(() => {
    const tree = new TypeTree({ surface, planet, tileTypes });
    const labelOf = (at: number): string =>
      '\u2003'.repeat(tree.lines[at].length - 1) + tree.nameOf(at) + (tree.childrenOf(at).length > 0 ? ' (any)' : '');
    const all = tree.inOrder().map((at) => ({ value: tree.types[at].id, label: labelOf(at) }));
    if (surface === 'planet' && tree.indexOf(PAINTED_LAND) < 0) all.unshift({ value: PAINTED_LAND, label: 'Land' });
    return all.filter(({ value }) => !(UNPAINTABLE[surface] as string[]).includes(value));
  }, [surface, planet, tileTypes]);
  useEffect(() => {
    if (!options.some(({ value }) => value === type)) useBrushStore.setState({ type: options[0].value });
  }, [options, type]);
  return (
    <>
      <Select
        label="Type to paint"
        value={type}
        options={options}
        onChange={(chosen) => useBrushStore.setState({ type: chosen })}
      />
      <CommandButton id="types.edit" />
    </>
  );
}

function Slider({ surface, name }: Pick<Stroke, 'surface'> & { name: 'radius' | 'height' }): ReactElement {
  const sizes = useBrushStore((state) => state[surface]);
  const { least, most } = BRUSH_RANGES[surface][name];
  const isArc = surface === 'planet' && name === 'radius';
  return (
    <label>
      {name === 'radius' ? 'Size' : 'By'}
      <input
        type="range"
        aria-label={`Brush ${name}`}
        min={least}
        max={most}
        step={least >= 100 ? 100 : 1}
        value={sizes[name]}
        onChange={({ target }) => useBrushStore.setState({ [surface]: { ...sizes, [name]: target.valueAsNumber } })}
      />
      <span>{isArc ? `${Math.round(sizes[name] * KM_PER_DEG)} km` : `${sizes[name]} m`}</span>
    </label>
  );
}

export function BrushBar({ surface }: Pick<Stroke, 'surface'>): ReactElement {
  const brush = useToolStore(brushOf);
  return (
    <div className="brush-bar" role="toolbar" aria-label="Brushes">
      <div>
        <CommandButton id="brush.toggle" />
        {brush && <hr />}
        {brush && brushesFor(surface).map((each) => <CommandButton key={each} id={`brush.${each}`} />)}
      </div>
      {brush && !isLine(brush) && (
        <div>
          <Slider surface={surface} name="radius" />
          {(brush === 'raise' || brush === 'lower') && <Slider surface={surface} name="height" />}
          {brush === 'paint' && <TypeChoice surface={surface} />}
        </div>
      )}
    </div>
  );
}
