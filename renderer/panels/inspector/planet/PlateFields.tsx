import { RotateCcw, Unlink } from 'lucide-react';
import type { ReactElement } from 'react';
import { nameOf, otherEnd, type GraphNode } from '../../../../shared/graph';
import {
  asSteered,
  headingOf,
  headingOn,
  isSteered,
  isWeldedByHand,
  MOST_SPEED_MM_PER_YEAR,
  steerPlate,
  typedHeadingOf,
  weldPlate,
  type TypedHeading,
} from '../../../../shared/planet';
import { together, type Edit } from '../../../../shared/project';
import { PLANET_PLATE } from '../../../../shared/vocabulary';
import { commit, useProjectStore } from '../../../store/projectStore';
import { useWorldStore } from '../../../store/worldStore';
import { IconButton } from '../../../ui/controls';
import { NumberInput } from '../../../ui/NumberInput';
import { Picker } from '../../../ui/Picker';
import { Field } from '../../../ui/Section';
import { NumberField } from '../fields';

/** The motion and the welds of a planet's plate. */
export function PlateFields({ plate }: { plate: GraphNode }): ReactElement {
  const overrides = useProjectStore(({ project }) => project.overrides);
  const graph = useWorldStore(({ frame }) => frame?.graph);
  const course = typedHeadingOf(headingOf(asSteered({ overrides }, plate)));
  const steer = (change: Partial<TypedHeading>): Edit => steerPlate(plate, headingOn({ ...course, ...change }));
  const beside = new Set(
    graph?.edges.filter(({ from, to }) => [from, to].includes(plate.id)).map((edge) => otherEnd(edge, plate.id)),
  );
  const neighbours = graph?.nodes.filter(({ id }) => beside.has(id)) ?? [];
  const welded = PLANET_PLATE.terranes(plate).filter((id) => isWeldedByHand({ overrides }, id));
  return (
    <>
      <Field name="Heading" hint="Degrees clockwise from north. You can also drag the arrow on the planet.">
        <NumberInput
          label="Heading"
          action="Steer plate"
          unit="°"
          value={Math.round(course.bearingDeg) % 360}
          range={{ least: 0, most: 360 }}
          editFor={(bearingDeg) => steer({ bearingDeg })}
        />
        {isSteered({ overrides }, plate.id) && (
          <IconButton
            icon={RotateCcw}
            label="Leave the motion to the recipe"
            onClick={() => commit('Free plate', steerPlate(plate, undefined))}
          />
        )}
      </Field>
      <NumberField
        name="Speed"
        hint="At the plate’s centre. Earth’s plates move 10 to 100 millimetres a year."
        unit="mm/year"
        value={Math.round(course.speed)}
        range={{ least: 0, most: MOST_SPEED_MM_PER_YEAR }}
        editFor={(speed) => steer({ speed })}
      />
      <Field name="Weld on" hint="The neighbour becomes part of this plate, and moves with it.">
        <Picker
          label="Weld on"
          text="A neighbour…"
          choices={neighbours.map((each) => ({ value: each.id, label: nameOf(each) }))}
          onChoose={(other) => commit('Weld plates', weldPlate(other, plate.id))}
        />
        {welded.length > 0 && (
          <IconButton
            icon={Unlink}
            label="Undo the welds made by hand"
            onClick={() => commit('Part plates', together(...welded.map((id) => weldPlate(id, undefined))))}
          />
        )}
      </Field>
    </>
  );
}
