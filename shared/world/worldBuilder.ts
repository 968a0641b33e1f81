import { NO_ART, type Art } from '../art/art';
import { Memo } from '../cache/memo';
import type { JobResults } from '../pipeline/jobs';
import type { Operator } from '../pipeline/operator';
import type { Progress } from '../pipeline/run';
import { entrancesTo, findLevel, FIRST_LEVEL, innerIdsOf, projectOfLevel } from '../project/levels';
import { nameOfRecord } from '../project/names';
import type { LevelExit, LevelSetting, Project } from '../project/schema';
import { LevelBuilder, type BuildListener } from './levelBuilder';
import { exitsAt, settingOfPlace } from './places';
import type { World } from './world';

/** Levels whose worlds are kept, so that going back to one takes no build. */
const MOST_KEPT = 5;

interface Kept {
  builder: LevelBuilder;
  last?: { key: string; world: World };
}

/** Builds any level of a project, and no other but the planet that it stands on. */
export class WorldBuilder {
  /** The least recent first. */
  private readonly kept = new Map<string, Kept>();

  /** A project's stages may name these `operators` besides the built-in ones. */
  constructor(private readonly operators: readonly Operator[] = []) {}

  /** Of the level that was built last. */
  get memo(): Memo {
    return this.keptFor([...this.kept.keys()].at(-1) ?? FIRST_LEVEL).builder.memo;
  }

  /** Every bubble must have a position. The caller may drop the build at any yield, and may answer one that offers jobs. */
  *build(
    project: Project,
    listener: BuildListener = {},
    art = NO_ART,
    id = FIRST_LEVEL,
  ): Generator<Progress, World, JobResults> {
    if (project.levels.length === 0) return yield* this.keptFor(id).builder.build(project, listener, art);
    const level = yield* this.levelToBuild(project, id, art);
    const [kept, key] = [this.keptFor(id), JSON.stringify([level, art.key])];
    if (kept.last?.key !== key) kept.last = { key, world: yield* kept.builder.build(level, listener, art) };
    return kept.last.world;
  }

  private keptFor(id: string): Kept {
    const kept = this.kept.get(id) ?? { builder: new LevelBuilder(this.operators) };
    this.kept.delete(id);
    this.kept.set(id, kept);
    for (const oldest of [...this.kept.keys()].slice(0, -MOST_KEPT)) this.kept.delete(oldest);
    return kept;
  }

  /** The level as a project of its own, with what it takes from its place. */
  private *levelToBuild(project: Project, id: string, art: Art): Generator<Progress, Project, JobResults> {
    const [settings, exits]: [LevelSetting[], LevelExit[]] = [[], []];
    for (const entrance of entrancesTo(project, id)) {
      const { host } = entrance;
      const planet = host.surface === 'planet' ? yield* this.build(project, {}, art, host.id) : undefined;
      if (settings.length === 0)
        settings.push(settingOfPlace(planet ?? (yield* this.levelToBuild(project, host.id, art)), entrance));
      exits.push(...exitsAt(entrance, planet));
    }
    const level = projectOfLevel(project, id, settings.at(0));
    const inner = innerIdsOf(level).flatMap((each) => findLevel(project, each) ?? []);
    const nesting = {
      id,
      label: level.nesting?.label ?? '',
      exits,
      inner: inner.map((each) => ({
        id: each.id,
        label: nameOfRecord(each),
        theme: each.theme,
        starts: each.bubbles.flatMap((bubble) =>
          bubble.kind === 'start' ? { id: bubble.id, label: nameOfRecord(bubble) } : [],
        ),
      })),
    };
    return { ...level, levels: [], reference: undefined, nesting };
  }
}
