import type { Marker, SightlineMarker } from '../../scene/markers';
import type { Marks, View } from '../shapes/features';

const sightlineOf = ({ sightline, from, to, eye, target, screen, screened = [] }: View): SightlineMarker => ({
  role: 'sightline',
  id: sightline,
  from,
  to,
  a: eye,
  b: target,
  isHidden: screen !== undefined,
  screened: screened.map((line) => line.map(({ x, y, heightM }) => [x, heightM, y])),
});

export const landMarkersOf = (marks: Marks | undefined, views: readonly View[] = []): Marker[] => [
  ...(marks ? [...marks.bubbles, ...marks.thresholds, ...marks.links] : []),
  ...views.map(sightlineOf),
];
