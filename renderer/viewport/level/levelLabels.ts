import { Vector3, type PerspectiveCamera } from 'three';
import { inBox, ORIGIN } from '../../../shared/geometry';
import { nameOf, type GraphElement } from '../../../shared/graph';
import { nameOfItem, replaceItemsIn } from '../../../shared/project';
import { blockAt, markersOf } from '../../../shared/scene';
import { clock } from '../../../shared/text';
import { titleCase } from '../../elements/names';
import { shownRun } from '../../store/analysisStore';
import { useFlowStore } from '../../store/growthStore';
import { isWorkDeferred } from '../../store/projectStore';
import { useSelectionStore } from '../../store/selectionStore';
import { useWorldStore } from '../../store/worldStore';
import type { Atlas } from '../atlas/Atlas';
import { isAtEyeLevel } from '../camera/keptView';
import { discOf, sphereOf } from '../diagram/figures';
import { locksOf } from '../diagram/walkable';
import type { PaneLabel } from '../paneLabels';
import { shownPlaceOf, type Section } from '../storeys/section';
import type { PaneSize } from '../surfaceView';
import { useViewportStore } from '../viewportStore';
import { shownBlock } from '../voxels/shownVoxels';
import { unbuiltMoves } from './unbuiltMoves';

/** A label floats about as high as a roof, so that it does not hide what it names. */
const FLOAT_M = { outdoors: 5, indoors: 1.5 };
/** Labels show through the land, so a camera that is down in it only gets those nearby. */
const REACH = { leastM: 45, perMetreOfHeight: 9 };
const FIRST_KINDS = ['start', 'goal'];

/** `foot` says which storey it is on, where its anchor would not. */
type Subject = Omit<PaneLabel, 'x' | 'y'> & { foot?: Vector3 };

function bubbleSubjects(atlas: Atlas): Subject[] {
  const { selected } = useSelectionStore.getState();
  // While the land catches up with an edit, the labels are already where the sketch has them.
  const isBuilding = useWorldStore.getState().progress !== undefined;
  const moves = isBuilding ? unbuiltMoves(atlas.frame) : undefined;
  const { picture } = atlas.frame;
  const feet = new Map(markersOf(picture, 'bubble').map(({ id, position }) => [id, new Vector3(...position)]));
  const rankOf = ({ id, attributes }: GraphElement): number =>
    selected.has(id) ? 0 : FIRST_KINDS.includes(String(attributes.kind)) ? 1 : 2;

  return atlas
    .nodesOf('bubble')
    .toSorted((one, other) => rankOf(one) - rankOf(other))
    .map((bubble) => {
      const { centre } = discOf(atlas, bubble);
      const shift = moves?.get(bubble.id) ?? ORIGIN;
      const foot = feet.get(bubble.id) ?? centre;
      const [floorM, floatM] = blockAt(picture.storeys, foot)
        ? [foot.y, FLOAT_M.indoors]
        : [centre.y, FLOAT_M.outdoors];
      const anchor = new Vector3(
        centre.x + shift.x,
        floorM + (atlas.kind === 'scene' ? floatM : 0),
        centre.z + shift.y,
      );
      const stayS = shownRun()?.staysS.get(bubble.id);
      const text = stayS === undefined ? nameOf(bubble) : `${clock(stayS)} ${nameOf(bubble)}`;
      return { element: bubble.id, text, kind: String(bubble.attributes.kind), anchor, foot };
    });
}

const plateSubjects = (atlas: Atlas): Subject[] =>
  atlas.nodesOf('plate').map((plate) => {
    const { centre, radiusM } = sphereOf(atlas, plate);
    return { element: plate.id, text: nameOf(plate), kind: 'plate', anchor: centre.setY(centre.y + radiusM) };
  });

const lockSubjects = (atlas: Atlas): Subject[] =>
  locksOf(atlas).map(({ route, requirement, at }) => ({
    element: route,
    text: replaceItemsIn(requirement, (item) => nameOfItem(useFlowStore.getState().whole.items, item)),
    kind: 'lock',
    anchor: at,
  }));

const FAULT_WORDS: Partial<Record<string, string>> = {
  leak: 'Undrawn way',
  'open-gate': 'Not closed',
  'off-the-land': 'Off every floor',
};

const faultSubjects = (): Subject[] =>
  (useWorldStore.getState().report?.problems ?? []).flatMap(({ kind, elements: [element = ''], at }, index) =>
    at
      ? {
          element,
          key: `fault ${index}`,
          text: FAULT_WORDS[kind] ?? titleCase(kind.replaceAll('-', ' ')),
          kind: 'fault',
          anchor: new Vector3(at.x, at.y, at.z),
        }
      : [],
  );

/** What a sightline that is being looked along is aimed at. */
function targetSubjects(atlas: Atlas): Subject[] {
  const { selected } = useSelectionStore.getState();
  const view = markersOf(atlas.frame.picture, 'sightline').find(({ id }) => selected.has(id));
  if (!view || !isAtEyeLevel()) return [];
  return bubbleSubjects(atlas)
    .filter(({ element }) => element === view.to)
    .map((subject) => ({ ...subject, anchor: subject.anchor.set(...view.b) }));
}

/** The most wanted first. */
function subjectsOf(atlas: Atlas): Subject[] {
  const { overlay, showsLabels } = useViewportStore.getState();
  const locks = overlay === 'walkable' && atlas.frame.picture.tiles ? lockSubjects(atlas) : [];
  const faults = atlas.kind === 'scene' ? faultSubjects() : [];
  if (!showsLabels) return [...faults, ...locks];
  return atlas.kind === 'spheres' ? plateSubjects(atlas) : [...faults, ...locks, ...bubbleSubjects(atlas)];
}

/** Labels change with these, the picture and the camera, and not with each report of progress or move of the pointer. */
export const whatLabelsShow = (): unknown[] => [
  useViewportStore.getState(),
  useSelectionStore.getState().selected,
  useWorldStore.getState().progress !== undefined,
  // Among many bubbles, they wait for the end of a drag on the canvas, as the land does.
  isWorkDeferred() || useFlowStore.getState().whole,
  isAtEyeLevel(),
  shownRun(),
  useWorldStore.getState().report,
];

/** Where all storeys are cut away, such a room's name would be taken for that of the one over it. */
function isUnderARoom(section: Section | undefined, foot: Vector3): boolean {
  if (!section || section.storey !== undefined || section.gapM > 0) return false;
  const own = blockAt(section.storeys, foot);
  return (
    own !== undefined &&
    section.storeys.blocks.some(
      ({ kind, floor, box }) => kind === 'room' && floor > own.floor && inBox(box, foot.x, foot.z),
    )
  );
}

export function levelLabelsOf(
  atlas: Atlas,
  section: Section | undefined,
  camera: PerspectiveCamera,
  { width, height }: PaneSize,
): PaneLabel[] {
  const { x: eyeX, y: eyeY, z: eyeZ } = camera.position;
  const reachM = REACH.leastM + REACH.perMetreOfHeight * (eyeY - atlas.heightAt(eyeX, eyeZ));
  const targets = targetSubjects(atlas);
  const { storeys } = atlas.frame.picture;
  // From inside a room, the names of others would hang on its walls.
  const room = isAtEyeLevel() ? blockAt(storeys, camera.position) : undefined;
  const { selected } = useSelectionStore.getState();
  const shown = subjectsOf(atlas).flatMap(({ foot, ...subject }): Subject[] => {
    const place = shownPlaceOf(section, foot ?? subject.anchor);
    if (!place || (room && room.bubble !== subject.element)) return [];
    if (foot && isUnderARoom(section, foot) && !selected.has(subject.element)) return [];
    return [
      {
        ...subject,
        anchor: subject.anchor
          .clone()
          .add(place)
          .sub(foot ?? subject.anchor),
      },
    ];
  });
  const isNear = ({ anchor }: Subject): boolean =>
    section !== undefined || anchor.distanceTo(camera.position) <= reachM;
  const subjects = targets.length > 0 ? targets : shown.filter(isNear);
  const cutZ = shownBlock()?.max.z ?? Infinity;
  return subjects.flatMap((subject) => {
    const seen = subject.anchor.clone().project(camera);
    if (subject.anchor.z > cutZ || seen.toArray().some((share) => Math.abs(share) > 1)) return [];
    return { x: ((1 + seen.x) * width) / 2, y: ((1 - seen.y) * height) / 2, ...subject };
  });
}
