import { atan2, cos, length2, sin, TAU } from '../../geometry/maths';
import type { Point } from '../../geometry/plane';
import { flattened, lifted } from '../../geometry/sphere/sphere';
import { cross3, dot3, moved3, scaled3, type Vec3 } from '../../geometry/vec3';
import type { GraphElement } from '../../graph/elements';
import { kindOfMotion, type BoundaryKind } from '../../vocabulary/boundaryKind';
import { PLANET_PLATE } from '../../vocabulary/planetKinds';

type VectorName = 'site' | 'centre' | 'pole';

/** A little over the fastest that Earth's plates go. */
export const MOST_SPEED_MM_PER_YEAR = 150;

const tidy = (value: number): number => Math.round(value * 1e4) / 1e4;

export const vectorAttributes = (name: VectorName, [x, y, z]: Vec3): Record<string, number> => ({
  [`${name}X`]: tidy(x),
  [`${name}Y`]: tidy(y),
  [`${name}Z`]: tidy(z),
});

export const velocityAt = (pole: Vec3, place: Vec3): Vec3 => cross3(pole, place);

/** Eastward and northward speed at the plate's centre. */
export function headingOf(plate: GraphElement): Point {
  const centre = PLANET_PLATE.centre(plate);
  return flattened(centre, velocityAt(PLANET_PLATE.pole(plate), centre));
}

/** A heading as the designer types it: clockwise from north, and in mm a year. */
export interface TypedHeading {
  bearingDeg: number;
  speed: number;
}

/** A plate that is stopped still creeps, too slowly to move any land, since no motion at all would have no bearing. */
const CREEP_MM_PER_YEAR = 0.1;

export const typedHeadingOf = ({ x, y }: Point): TypedHeading => ({
  bearingDeg: ((360 * atan2(x, y)) / TAU + 360) % 360,
  speed: length2(x, y),
});

export function headingOn({ bearingDeg, speed }: TypedHeading): Point {
  const [angle, length] = [(TAU * bearingDeg) / 360, Math.max(speed, CREEP_MM_PER_YEAR)];
  return { x: length * sin(angle), y: length * cos(angle) };
}

/** The heading as the graph's map shows it, where y runs south. */
export function arrowAttributes(centre: Vec3, pole: Vec3): Record<string, number> {
  const { x, y } = flattened(centre, velocityAt(pole, centre));
  return { headingX: tidy(x), headingY: tidy(-y) };
}

/** The pole that gives a plate this heading, and leaves its spin about its own centre as it is. */
export function poleFor(plate: GraphElement, heading: Point): Vec3 {
  const centre = PLANET_PLATE.centre(plate);
  return moved3(scaled3(centre, dot3(PLANET_PLATE.pole(plate), centre)), cross3(centre, lifted(centre, heading)));
}

export interface Stress {
  motion: BoundaryKind;
  /** In mm a year: negative where the plates close. */
  opening: number;
  speed: number;
}

/** At a place on the boundary of two plates, whose unit normal there points from the first to the second. */
export function stressAt(place: Vec3, normal: Vec3, firstPole: Vec3, secondPole: Vec3): Stress {
  const relative = velocityAt(moved3(secondPole, firstPole, -1), place);
  return {
    motion: kindOfMotion(flattened(place, relative), flattened(place, normal)),
    opening: Math.round(dot3(relative, normal)),
    speed: Math.round(Math.sqrt(dot3(relative, relative))),
  };
}
