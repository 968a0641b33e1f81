import { useEffect, useMemo, type ReactElement } from 'react';
import type { Stroke } from '../../../shared/project';
import { TypeTree } from '../../../shared/tiles';
import { useProjectStore } from '../../store/projectStore';
import { brushOf, useToolStore } from '../../store/toolStore';
import { SURFACE_TRAITS } from '../../surfaces/surfaceTraits';
import { CommandButton } from '../../ui/CommandButton';
import { Select } from '../../ui/controls';
import { useBrushStore } from './brushStore';
import { brushesFor } from './commands';
import { isLine } from './strokes';

function TypeChoice({ surface }: Pick<Stroke, 'surface'>): ReactElement {
  const type = useBrushStore((state) => state.type);
  const planet = useProjectStore(({ project }) => project.planet);
  const tileTypes = useProjectStore(({ project }) => project.tileTypes);
  const options = useMemo(() => {
    const tree = new TypeTree({ surface, planet, tileTypes });
    const labelOf = (at: number): string =>
      '\u2003'.repeat(tree.lines[at].length - 1) + tree.nameOf(at) + (tree.childrenOf(at).length > 0 ? ' (any)' : '');
    const all = tree.inOrder().map((at) => ({ value: tree.types[at].id, label: labelOf(at) }));
    const { moreTypes, unpaintable } = SURFACE_TRAITS[surface].brush;
    return [...moreTypes.filter(({ value }) => tree.indexOf(value) < 0), ...all].filter(
      ({ value }) => !unpaintable.includes(value),
    );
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
  const { brush } = SURFACE_TRAITS[surface];
  const { least, most } = brush[name];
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
      <span>{name === 'radius' ? brush.radiusInWords(sizes.radius) : `${sizes.height} m`}</span>
    </label>
  );
}

export function BrushBar({ surface }: Pick<Stroke, 'surface'>): ReactElement {
  const brush = useToolStore(brushOf);
  return (
    <div className="brush-bar" role="toolbar" aria-label="Brushes">
      <div>
        <CommandButton id="brush.toggle" text={brush ? undefined : 'Brushes'} className="button quiet" />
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
