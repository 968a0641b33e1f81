import { current, produce } from 'immer';
import { picked } from '../../graph/values';
import { plainWordsOf } from '../../text/labels';
import { everyLevelOf, findLevel, FIRST_LEVEL, levelsWithin, projectOfLevel } from '../levels';
import { freeId } from '../names';
import { LIMITS } from '../records/limits';
import { LEVEL_FIELDS, type Edit, type Level, type Project } from '../schema';
import { assign } from './change';
import { removeWhere } from './remove';

function changesOf<Fields extends object>(before: Fields, after: Fields): Partial<Fields> {
  const fields = Object.keys({ ...before, ...after }) as (keyof Fields)[];
  return picked(
    after,
    fields.filter((field) => before[field] !== after[field]),
  );
}

/** Makes an edit of one level, taken as a project, into an edit of the project that holds it. */
export const inLevel =
  (id: string, edit: Edit): Edit =>
  (draft) => {
    if (id === FIRST_LEVEL) return edit(draft);
    const project = current(draft);
    // It inherits nothing here, so that any setting which the edit chooses is a change.
    const before = projectOfLevel(project, id, {});
    const after = produce(before, (level) => void edit(level));
    const { levels: others, nesting, ...changes } = changesOf(before, after);
    if (others) {
      const byId = new Map(others.map((level) => [level.id, level]));
      // New levels follow the one that they were made in, so that two branches of a file seldom add to one place.
      const added = others.filter((level) => !findLevel(project, level.id));
      const levels = project.levels.flatMap((level) =>
        level.id === id ? [level, ...added] : (byId.get(level.id) ?? []),
      );
      assign(draft, { ...changesOf(before.levels[0], byId.get(FIRST_LEVEL) ?? before.levels[0]), levels });
    }
    const fields = Object.keys(changes) as (keyof typeof changes)[];
    const own = LEVEL_FIELDS.filter((field) => fields.includes(field));
    assign(
      draft,
      picked(
        changes,
        fields.filter((field) => !own.some((each) => each === field)),
      ),
    );
    if (own.length > 0 || nesting)
      changeLevel(id, { ...picked(changes, own), ...(nesting && { label: nesting.label }) })(draft);
  };

/** Of a whole project. */
export const changeLevel =
  (id: string, fields: Partial<Omit<Level, 'id'>>): Edit =>
  (draft) => {
    if (id === FIRST_LEVEL) return assign(draft, fields);
    const levels = current(draft).levels.map((level) =>
      level.id === id ? produce(level, (own) => assign(own, fields)) : level,
    );
    assign(draft, { levels });
  };

/** It comes from the name, since it names files and is typed on the command line. */
export function levelIdFor(label: string, { levels, nesting }: Project): string {
  const words = plainWordsOf(label) ?? ['level'];
  return freeId(words.join('-'), [...levels, ...(nesting ? [nesting] : [])]);
}

/** Adds a level, which some bubbles of the one that is edited then open into. */
export const addLevel =
  (level: Level, bubbles: readonly string[]): Edit =>
  (draft) => {
    if (draft.levels.length >= LIMITS.levels)
      throw new Error(`A project holds at most ${LIMITS.levels} further levels.`);
    draft.levels.push(level);
    for (const bubble of draft.bubbles) if (bubbles.includes(bubble.id)) bubble.level = level.id;
  };

/** The levels that a bubble of this one may open into: all but those that it lies in. */
export const levelsThatFitIn = (project: Project, host: string): Level[] =>
  project.levels.filter(({ id }) => !levelsWithin(project, id).some((level) => level.id === host));

/** Of a whole project. The bubbles that opened into it become plain ones. The levels inside it stay, with no way in. */
export const removeLevel =
  (id: string): Edit =>
  (draft) => {
    removeWhere(draft.levels, (level) => level.id === id);
    for (const bubble of everyLevelOf(draft).flatMap(({ bubbles }) => bubbles))
      if (bubble.level === id) delete bubble.level;
  };

export const renameLevel =
  (label: string): Edit =>
  ({ nesting }) =>
    nesting && assign(nesting, { label });
