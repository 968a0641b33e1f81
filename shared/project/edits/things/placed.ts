import { current } from 'immer';
import { remembered } from '../../../cache/remembered';
import { clamp } from '../../../geometry/maths';
import type { Point } from '../../../geometry/plane';
import { elementId, kindOf } from '../../../graph/elementId';
import type { Range } from '../../../vocabulary/attribute';
import {
  elementOfPlaced,
  PLACED_KINDS,
  PLACED_LIMITS,
  PLACED_LISTS,
  takesGeneratedPlace,
  untwinned,
  type Entity,
  type Placed,
  type PlacedObject,
} from '../../records/placedSchema';
import type { Stroke } from '../../records/strokeSchema';
import type { Edit, Override, Project } from '../../schema';
import { assign, together } from '../change';
import { withTwinRegion } from '../overrides';
import { removeElements } from '../remove';
import { toCentimetres } from '../sketch/move';
import { addStroke } from './strokes';

/** Edits to objects and entities, generated or not. */

/** A thing as a record, which for a generated one is not in the project yet. */
export interface Taken {
  record: Placed;
  /** For scatter: what keeps its place bare, whatever the seed. */
  weeding?: Stroke;
  /** For what came with a layout: the choices that keep that layout, whatever the seed. */
  holds?: Omit<Override, 'pin'>[];
}

export type PlacedChanges = Partial<Omit<PlacedObject & Entity, 'id'>>;

export const placedById = remembered(
  ({ objects, entities }: Project): ReadonlyMap<string, Placed> =>
    new Map([...objects, ...entities].map((placed) => [elementOfPlaced(placed), placed])),
);

/** From -180 to 180, and to a tenth of a degree. */
export const tidyTurn = (turnDeg: number): number =>
  Math.round(10 * (turnDeg - 360 * Math.round(turnDeg / 360))) / 10 + 0;

/** With its numbers as the file keeps them. */
function tidied(placed: Placed): Placed {
  const { x, y, turn, lift, size } = placed;
  const held = (value: number, { least, most }: Range): number => toCentimetres(clamp(value, least, most));
  const tidy = { ...placed };
  assign(tidy, {
    ...tidy,
    x: toCentimetres(x),
    y: toCentimetres(y),
    turn: tidyTurn(turn),
    lift: held(lift, PLACED_LIMITS.liftM),
    size: size?.map((each) => held(each, PLACED_LIMITS.sizeM)),
    ...('scale' in placed && { scale: held(placed.scale, PLACED_LIMITS.scale) }),
    ...('points' in placed && { points: placed.points.map((point) => point.map(toCentimetres)) }),
  });
  return tidy;
}

/** Adds each record, or puts it in place of the one with its id. */
export const keepPlaced =
  (records: readonly Placed[]): Edit =>
  (draft) => {
    for (const kind of PLACED_KINDS) {
      const [name, own] = [PLACED_LISTS[kind], records.filter((each) => kindOf(elementOfPlaced(each)) === kind)];
      if (own.length === 0) continue;
      const list: Placed[] = draft[name];
      const indexOf = new Map(current(draft)[name].map(({ id }, at) => [id, at]));
      for (const record of own) list[indexOf.get(record.id) ?? list.length] = tidied(record);
      if (list.length > PLACED_LIMITS[name]) throw new Error(`A project holds at most ${PLACED_LIMITS[name]} ${name}.`);
    }
  };

const outlast =
  (taken: readonly Taken[]): Edit =>
  (draft) => {
    for (const { record, weeding, holds = [] } of taken) {
      if (weeding) addStroke(weeding)(draft);
      // They are pinned to the thing, and so go when it is handed back.
      for (const held of holds)
        for (const target of withTwinRegion(current(draft), held.target))
          draft.overrides.push({ ...held, target, pin: elementOfPlaced(record) });
    }
  };

/** A generated thing that is changed becomes the designer's, and keeps its id. */
export const changeThings = (taken: readonly Taken[], changesOf: (record: Placed) => PlacedChanges): Edit =>
  together(outlast(taken), keepPlaced(taken.map(({ record }) => ({ ...record, ...changesOf(record) }))));

export const deleteThings =
  (taken: readonly Taken[]): Edit =>
  (draft) => {
    const elements = taken.map(({ record }) => elementOfPlaced(record));
    const generated = new Set(
      taken.flatMap(({ record }, at) => (takesGeneratedPlace(record) ? untwinned(elements[at]) : [])),
    );
    // What was holding the layout of an edited thing goes on doing so once it is deleted.
    const holds = current(draft).overrides.filter(({ pin = '' }) => generated.has(pin));
    together(removeElements(new Set(elements)), outlast(taken))(draft);
    draft.overrides.push(...holds);
    for (const target of generated) draft.overrides.push({ target, removed: true });
  };

/** Whatever belongs to some bubbles, by element id. */
export const belongingsOf = (project: Project, elements: ReadonlySet<string>): string[] =>
  [...placedById(project)].flatMap(([element, { bubble }]) =>
    bubble !== undefined && elements.has(elementId('bubble', bubble)) ? element : [],
  );

/** The fields that say where a record is, once it and its surroundings have moved. */
export function shiftedPlace(placed: Placed, shift: Point): Pick<PlacedObject, 'x' | 'y' | 'anchor'> {
  const anchor = 'model' in placed && placed.anchor;
  return {
    x: toCentimetres(placed.x + shift.x),
    y: toCentimetres(placed.y + shift.y),
    ...(anchor && { anchor: [toCentimetres(anchor[0] + shift.x), toCentimetres(anchor[1] + shift.y), anchor[2]] }),
  };
}

/** `ids` says what it, and each entity that is copied with it, is called as a copy. */
export function copyOfPlaced<Own extends Placed>(placed: Own, shift: Point, ids: ReadonlyMap<string, string>): Own {
  const renamed = <Value>(value: Value): Value | string => (typeof value === 'string' && ids.get(value)) || value;
  const fields = 'fields' in placed && Object.entries(placed.fields).map(([name, value]) => [name, renamed(value)]);
  return {
    ...placed,
    ...shiftedPlace(placed, shift),
    id: renamed(placed.id),
    ...(fields && { fields: Object.fromEntries(fields) }),
  };
}
