import type { Point } from '../geometry/plane';
import type { Project } from '../project/schema';
import type { Scene } from '../scene/scene';
import type { ArtImage } from '../scene/meshes/texturing';
import type { Triangles, Vector } from '../scene/meshes/triangles';

/** The files of art that a project names, as they have been read. */

/** An object of a file's scene, with all that is parented to it, in the scene's space. */
export interface ArtObject {
  name: string;
  /** Objects with one design are copies. */
  design: string;
  weight: number | undefined;
  origin: Vector;
  /** Where its own X axis points, on the ground. */
  facing: Point;
  /** One for each of its nodes that has triangles. */
  meshes: Triangles[];
}

export interface ArtFile {
  /** Changes with the file, and with those that it refers to. */
  key: string;
  objects: ArtObject[];
  /** What was left out of it. */
  losses: string[];
  /** The pictures that it refers to and that cannot be used, each in a sentence. */
  faults: string[];
}

/** A world is a function of the project and of this. Both maps are by path. */
export interface Art {
  key: string;
  files: ReadonlyMap<string, ArtFile>;
  /** Why a file that is there cannot be used. */
  refusals: ReadonlyMap<string, string>;
}

export const NO_ART: Art = { key: '', files: new Map(), refusals: new Map() };

export const artPathsOf = ({ kits, models }: Pick<Project, 'kits' | 'models'>): string[] => [
  ...new Set([...kits.flatMap(({ files }) => files), ...models.map(({ file }) => file)]),
];

const imagesOn = (meshes: readonly Triangles[]): ArtImage[] =>
  meshes.flatMap(({ texturing }) => texturing?.materials ?? []).flatMap(({ maps }) => maps.BaseColor ?? []);

/** Those of base colours, which are all that is drawn. */
export const imagesIn = ({ files }: Art): ArtImage[] =>
  imagesOn([...files.values()].flatMap(({ objects }) => objects.flatMap(({ meshes }) => meshes)));

export const imagesInScene = ({ parts }: Scene): ArtImage[] =>
  imagesOn(
    parts.flatMap(({ instances, kits = [] }) => [
      ...instances.flatMap(({ art }) => art ?? []),
      ...kits.flatMap(({ pieces }) => pieces.map(({ mesh }) => mesh)),
    ]),
  );

/** The words of a name, in lower case, however its maker parts them. */
export const wordsOfName = (name: string): string[] =>
  name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];
