import { PackagePlus } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { kindOf } from '../../../shared/graph';
import { isPlacedKind, sizePresetsOf, type Placed } from '../../../shared/project';
import { isMadeName, spotBetween, type Vector } from '../../../shared/scene';
import { commandWithId } from '../../commandRegistry/registry';
import { shortcutLabel } from '../../commandRegistry/shortcuts';
import { nameOfModel } from '../../elements/names';
import { hold, useHandStore } from '../../store/handStore';
import { useProjectStore } from '../../store/projectStore';
import { useSelectionStore } from '../../store/selectionStore';
import { brushOf, useToolStore } from '../../store/toolStore';
import { useWorldStore } from '../../store/worldStore';
import { CommandButton } from '../../ui/CommandButton';
import { Select } from '../../ui/controls';
import { passUnder } from '../../ui/passUnder';
import { Picker } from '../../ui/Picker';
import { isAtEyeLevel } from '../camera/keptView';
import { useViewportStore } from '../viewportStore';
import { BoxSelection } from './BoxSelection';
import { paletteOf } from './choices';
import { Entities } from './Entities';
import { lineThrough } from './figures';
import { Placing } from './Placing';
import { Selected } from './Selected';
import type { ThingView } from './thingView';
import './things.css';

const ARC = { heightM: 1.2, steps: 16 };

const arcBetween = ([from, to]: Vector[]): Vector[] =>
  Array.from({ length: ARC.steps + 1 }, (_, at) => {
    const [share, spot] = [at / ARC.steps, spotBetween(from, to, at / ARC.steps)];
    return { ...spot, y: spot.y + 4 * ARC.heightM * share * (1 - share) };
  });

/** Each jump by which the player gets out from an object, or breaks the sequence. */
function Jumps({ view }: { view: ThingView }): ReactElement[] {
  const problems = useWorldStore(({ report }) => report?.problems);
  return (problems ?? []).flatMap(({ jump = [] }, at) => {
    const landing = jump.length >= 2 && view.pixelOf(jump[jump.length - 1]);
    return landing ? (
      <g key={at} className="jump" data-testid="jump">
        <path className="line dashed" d={lineThrough(view, [...arcBetween(jump), ...jump.slice(2)])} />
        <circle cx={landing.x} cy={landing.y} r={4} />
      </g>
    ) : (
      []
    );
  });
}

function HeldSize({ held }: { held: Placed }): ReactElement | undefined {
  const project = useProjectStore((state) => state.project);
  if (!('model' in held) || !isMadeName(held.model)) return undefined;
  const presets = sizePresetsOf(project)[held.model];
  return (
    <Select
      label="Size"
      value={presets.findIndex(({ size }) => size.join() === held.size?.join())}
      options={presets.map(({ label }, value) => ({ value, label }))}
      onChange={(at) => hold({ ...held, size: presets[at].size })}
    />
  );
}

function HandBar(): ReactElement {
  const { held, tracing, isPaletteOpen } = useHandStore();
  const project = useProjectStore((state) => state.project);
  const hasThings = useSelectionStore(({ selected }) => [...selected].some((element) => isPlacedKind(kindOf(element))));
  const choices = useMemo(() => paletteOf(project), [project]);
  return (
    <>
      <div className="brush-bar hand-bar" role="toolbar" aria-label="Objects">
        <div>
          <Picker
            label="Place something"
            shortcut={shortcutLabel(commandWithId('things.palette'))}
            icon={PackagePlus}
            text={held ? nameOfModel('model' in held ? held.model : held.type) : 'Place'}
            choices={choices}
            onChoose={hold}
            opening={{ open: isPaletteOpen, onOpenChange: (open) => useHandStore.setState({ isPaletteOpen: open }) }}
          />
          {held && <HeldSize held={held} />}
          {(held || hasThings) &&
            ['things.snapToGround', 'things.snapToGrid'].map((id) => <CommandButton key={id} id={id} />)}
        </div>
      </div>
      {tracing && <div className="pane-note hint">Click for each point. Double-click or Esc ends the path.</div>}
    </>
  );
}

/** Entities, the selected things and their gizmo, and the palette. */
export function Things({ view }: { view: ThingView }): ReactElement | undefined {
  const held = useHandStore((state) => state.held);
  const showsLabels = useViewportStore((state) => state.showsLabels);
  const isFinished = useWorldStore(({ frame }) => frame?.picture.parts !== undefined);
  const isBrushing = useToolStore(brushOf) !== undefined;
  const isIdle = useToolStore(({ tool }) => tool === undefined);
  if (!isFinished) return undefined;
  return (
    <>
      <svg className="things under-names" onWheel={passUnder}>
        {showsLabels && !isAtEyeLevel() && <Entities view={view} />}
      </svg>
      <svg className="things" onWheel={passUnder}>
        {isIdle && <BoxSelection view={view} />}
        <Jumps view={view} />
        <Selected view={view} />
        {held && <Placing view={view} held={held} />}
      </svg>
      {!isBrushing && <HandBar />}
    </>
  );
}
