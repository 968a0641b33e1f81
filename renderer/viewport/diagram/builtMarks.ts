import { Vector3 } from 'three';
import { between, cornersOf, inBox, movedAside, shareAlong, type Box, type Segment } from '../../../shared/geometry';
import { grouped } from '../../../shared/graph';
import { floorHeightOf, storeysIn } from '../../../shared/scene';
import type { Atlas } from '../atlas/Atlas';
import { shownPlaceOf, type Section } from '../storeys/section';
import { markOf } from './figures';

/** The stretches of a box's sides that no other box goes on from. */
function rimOf(box: Box, others: readonly Box[]): Segment[] {
  return cornersOf(box).flatMap((from, at, corners) => {
    const to = corners[(at + 1) % corners.length];
    const cuts = [from, to, ...others.flatMap(cornersOf)].map((corner) => shareAlong(from, to, corner.x, corner.y));
    const shares = [...new Set(cuts)].sort((one, other) => one - other);
    return shares.slice(1).flatMap((share, before): Segment[] => {
      const { x, y } = movedAside(between(from, to, (share + shares[before]) / 2), from, to, -0.05);
      return others.some((other) => inBox(other, x, y))
        ? []
        : [[between(from, to, shares[before]), between(from, to, share)]];
    });
  });
}

/** As `markOf`, but what is built is outlined on each of its floors that is shown. */
export function shownMarkOf(atlas: Atlas, id: string, section: Section | undefined): Vector3[] {
  const { storeys, tiles } = atlas.frame.picture;
  const own =
    storeys?.blocks.filter(
      ({ element, kind }) => (kind !== 'mass' || element === id) && atlas.lineageOf(element).includes(id),
    ) ?? [];
  const shown = (ends: Vector3[], storey?: number): Vector3[] => {
    const places = ends.flatMap((end) => shownPlaceOf(section, end, storey) ?? []);
    return places.length === ends.length ? places : [];
  };
  if (!storeys || own.length === 0) {
    const ends = markOf(atlas, id);
    return section ? ends.flatMap((end, at) => (at % 2 === 0 ? shown([end, ends[at + 1]]) : [])) : ends;
  }
  const floors = grouped(
    own.flatMap((block) =>
      (block.kind === 'climb' ? storeysIn(block) : block.low === block.floor ? [block.floor] : []).map(
        (storey) => [storey, block.box] as const,
      ),
    ),
  );
  const built = [...floors].flatMap(([storey, boxes]) => {
    const ends = boxes.flatMap((box) => rimOf(box, boxes).flat());
    return shown(
      ends.map(({ x, y }) => new Vector3(x, floorHeightOf(storeys, storey), y)),
      storey,
    );
  });
  return tiles && (section?.showsOutdoors ?? true) ? [...built, ...atlas.outlineOf(id)] : built;
}
