import type { Graph } from '../graph/graph';
import type { LandPicture } from '../land/landPicture';
import type { History } from '../pipeline/history';
import type { Layer, Layers } from '../pipeline/layers';
import type { Operator } from '../pipeline/operator';
import type { Held } from '../pipeline/overrides';
import type { Recipe } from '../pipeline/recipe';
import type { PlanetPicture } from '../planet/planetPicture';
import type { Stage } from '../project/records/grammarSchema';
import type { Problem } from '../project/problem';
import type { Project } from '../project/schema';
import type { Storeys } from '../scene/storeys';
import type { TiledSurface } from '../tiles/tiledSurface';

/** Whatever geometry exists as of a step. A planet has only its own, and `cells`: whole outlines on the map of its graph. */
export type Picture = LandPicture & { planet?: PlanetPicture; storeys?: Storeys };

/** Something that the designer can author, and that a recipe can do without. */
export type AuthoredWork = 'sculpting' | 'painting' | 'walls' | 'villages' | 'zoneKits' | 'planetKits' | 'voxels';

/** All that the engine knows of one kind of surface. Nothing else in a build asks which it is on. */
export interface SurfaceRecord {
  readonly recipe: Recipe;
  /** Whether a stage has anything to do in a project. Without this, all have. */
  isDue?(stage: Stage, project: Project, recipe: Recipe): boolean;
  /** The operators that must run, in this order, for each work to reach the land. */
  readonly needs: Partial<Record<AuthoredWork, readonly Operator[]>>;
  /** Throws, before any work, for a project that is past a limit. */
  refuse?(project: Project): void;
  /** The world is shown as soon as this is finished, before the stages that only judge it. */
  readonly shownLayer?: Layer;
  /** Whether these layers, of a build under way, are worth showing while there is nothing else. */
  hasPreview?(layers: Layers): boolean;
  /** A project that is quick to build, to show while this one is. */
  draftOf?(project: Project): Project | undefined;
  pictureOf(project: Project, graph: Graph, layers: Layers): Picture;
  tiledOf(layers: Layers): TiledSurface | undefined;
  /** What must be held to keep an element as it is. */
  heldBy(pinned: string, project: Project, graph: Graph, history: History): Held[];
  /** Adds to the problems the edits that answer them. */
  withFixes?(problems: Problem[], sketch: Project, layers: Layers): Problem[];
}
