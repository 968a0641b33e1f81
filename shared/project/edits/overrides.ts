import { current } from 'immer';
import { kindOf } from '../../graph/elementId';
import { isSameOffer, type ChosenMatch, type Offer } from '../../rewrite/tally';
import type { Edit, Override, Project } from '../schema';
import { twinsOf } from '../symmetry';
import { madeFor } from './derivedIds';
import { removeWhere } from './remove';

export const isPinned = ({ overrides }: Pick<Project, 'overrides'>, element: string): boolean =>
  overrides.some(({ pin }) => pin === element);

export const unpin =
  (elements: readonly string[]): Edit =>
  (draft) =>
    removeWhere(draft.overrides, ({ pin }) => pin !== undefined && elements.includes(pin));

/** Adds the overrides that a world gave for its pins, in place of any that those pins had. */
export const pin =
  (overrides: readonly Override[]): Edit =>
  (draft) => {
    unpin(overrides.flatMap((override) => override.pin ?? []))(draft);
    draft.overrides.push(...overrides);
  };

const isRerollOf = ({ target, seed, pin }: Override, element: string): boolean =>
  target === element && seed !== undefined && pin === undefined;

/** Gives an element a seed of its own or, without one, returns it to the seed that it inherits. */
export const reroll =
  (element: string, seed: number | undefined): Edit =>
  (draft) => {
    for (const override of draft.overrides) if (isRerollOf(override, element)) delete override.seed;
    removeWhere(draft.overrides, isEmpty);
    if (seed !== undefined) draft.overrides.push({ target: element, seed });
  };

/** Gives the project another seed, and returns to it everything that was rerolled but is not pinned. */
export const rerollAll =
  (seed: number): Edit =>
  (draft) => {
    draft.seed = seed;
    for (const override of draft.overrides) if (override.pin === undefined) delete override.seed;
    removeWhere(draft.overrides, isEmpty);
  };

export interface AttributeOf {
  target: string;
  stage: string;
  attribute: string;
}

type AttributeValue = NonNullable<Override['attributes']>[string];

const isEmpty = ({ seed, attributes = {}, pin, match, removed }: Override): boolean =>
  !match && !removed && seed === undefined && pin === undefined && Object.keys(attributes).length === 0;

const holdsChoices = (override: Override, { target, stage }: AttributeOf): boolean =>
  override.target === target && override.stage === stage && override.pin === undefined && !override.match;

export const chosenAttribute = (project: Pick<Project, 'overrides'>, of: AttributeOf): AttributeValue | undefined =>
  project.overrides.find((override) => holdsChoices(override, of))?.attributes?.[of.attribute];

/** A region, and that of its bubble's or its route's twin, since those are built alike. */
export function withTwinRegion(project: Project, target: string): string[] {
  const twins = twinsOf(project);
  const twin = kindOf(target) === 'region' ? madeFor(target, (owner) => twins.get(owner)) : undefined;
  return [...new Set([target, twin ?? target])];
}

/** Sets an attribute of a derived element by hand or, without a value, leaves it to the rules again. */
export const chooseAttribute =
  (of: AttributeOf, value: AttributeValue | undefined): Edit =>
  (draft) => {
    for (const target of withTwinRegion(current(draft), of.target)) chooseOne({ ...of, target }, value)(draft);
  };

const chooseOne =
  (of: AttributeOf, value: AttributeValue | undefined): Edit =>
  (draft) => {
    const held = draft.overrides.find((override) => holdsChoices(override, of));
    if (value === undefined) {
      delete held?.attributes?.[of.attribute];
      removeWhere(draft.overrides, isEmpty);
    } else if (held) held.attributes = { ...held.attributes, [of.attribute]: value };
    else draft.overrides.push({ target: of.target, stage: of.stage, attributes: { [of.attribute]: value } });
  };

/** Leaves the match at an offer to chance again. */
export const forgetMatch =
  (stage: string, offer: Offer): Edit =>
  (draft) =>
    removeWhere(draft.overrides, (each) => each.stage === stage && !!each.match && isSameOffer(each.match, offer));

/** Saves a match chosen by hand, in place of the one that the step had followed. */
export const chooseMatch =
  (stage: string, match: ChosenMatch, replaced: Offer = match): Edit =>
  (draft) => {
    forgetMatch(stage, replaced)(draft);
    draft.overrides.push({ target: Object.values(match.bound)[0], stage, match });
  };

export const removeOverride =
  (index: number): Edit =>
  (draft) =>
    void draft.overrides.splice(index, 1);
