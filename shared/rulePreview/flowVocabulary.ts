import { programsFor } from '../flow/rules/library';
import type { Project } from '../project/schema';
import {
  BUBBLE_KINDS,
  GROUND_BIOMES,
  LINK_KINDS,
  ROUTE_FORMS,
  ROUTE_STYLES,
  SWATCHES,
  THEMES,
} from '../vocabulary/words';
import type { AttributeInfo, TypeInfo, Vocabulary } from './vocabulary';

const stored = (sort: AttributeInfo['sort'], meaning?: string): AttributeInfo => ({ sort, meaning });
const computed = (sort: AttributeInfo['sort'], meaning: string): AttributeInfo => ({ sort, meaning, isComputed: true });
const oneOf = (words: readonly string[], meaning?: string): AttributeInfo => ({ sort: 'text', words, meaning });

const NOTES = { color: oneOf(SWATCHES), tags: stored('list'), notes: stored('text') };
const PACE = { intensity: stored('number', 'From 0 to 10'), duration: stored('number', 'Seconds') };

/** What flow rules can read and set, the most useful first. */
export const FLOW_VOCABULARY: Vocabulary = {
  bubble: {
    kind: 'node',
    attributes: {
      kind: oneOf(BUBBLE_KINDS),
      label: stored('text'),
      grants: stored('list', 'The items that the player gets here'),
      requires: stored('text', 'The items that it takes to win what is here'),
      depth: computed('number', 'The fewest routes from a start, were every lock open'),
      area: computed('text', 'Shared by bubbles with no lock, drop, boss or goal between them'),
      areasPassed: computed('list', 'The areas that every way to it passes'),
      locks: computed('list', 'The locked routes that every way to it passes'),
      near: computed('list', 'The eight nearest bubbles'),
      inView: computed('list', 'Near bubbles that a straight route could reach'),
      freeToGoal: computed('flag', 'Whether a goal can be won from it with no item'),
      ground: computed('text', 'Its outermost open zone, or else itself'),
      radius: stored('number', 'Metres'),
      height: stored('number', 'Metres above the sea'),
      biome: oneOf(GROUND_BIOMES),
      village: stored('number', 'The most lots that its village may have'),
      zone: stored('text', 'The zone that it lies in'),
      parent: stored('text', 'Its zone again, as later rules of a program see it'),
      team: stored('text'),
      program: stored('text', 'The program that grows it, if it is a placeholder'),
      rooms: stored('number', 'About how many bubbles a placeholder grows into'),
      ...PACE,
      ...NOTES,
      x: stored('number'),
      y: stored('number'),
    },
  },
  route: {
    kind: 'edge',
    attributes: {
      requires: stored('text', 'Its lock: the items that it takes to pass'),
      requiresBack: stored('text', 'Its lock on the way back, if that differs'),
      oneWay: stored('flag'),
      onlyWay: computed('flag', 'Whether there is no way round it'),
      style: oneOf(ROUTE_STYLES),
      styleBack: oneOf(ROUTE_STYLES),
      secret: stored('flag'),
      label: stored('text'),
      labelBack: stored('text'),
      form: oneOf(ROUTE_FORMS),
      link: oneOf(LINK_KINDS, 'What carries the player, if it is not walked'),
      width: stored('number', 'Metres'),
      team: stored('text'),
      ...PACE,
      intensityBack: PACE.intensity,
      durationBack: PACE.duration,
      ...NOTES,
    },
  },
  sightline: { kind: 'edge', attributes: { hidden: stored('flag', 'Whether the view must be blocked') } },
  item: {
    kind: 'node',
    attributes: { label: stored('text'), consumable: stored('flag', 'Whether a lock uses it up') },
  },
  zone: {
    kind: 'node',
    attributes: {
      label: stored('text'),
      theme: oneOf(THEMES),
      open: stored('flag', 'Whether its bubbles share one ground'),
      parent: stored('text', 'The zone that it lies in'),
      ...NOTES,
    },
  },
};

/** With the programs, zones and teams that this project has. */
export function flowVocabularyFor(project: Project): Vocabulary {
  const teams = [...project.bubbles, ...project.routes].flatMap(({ team }) => team ?? []);
  const team = [...new Set(teams)];
  const offering = ({ kind, attributes }: TypeInfo, words: Record<string, string[]>): TypeInfo => {
    const infos = Object.keys(words).map((name) => [name, { ...attributes[name], words: words[name] }]);
    return { kind, attributes: { ...attributes, ...Object.fromEntries(infos) } };
  };
  const [program, zone] = [programsFor(project), project.zones].map((list) => list.map(({ id }) => id));
  return {
    ...FLOW_VOCABULARY,
    bubble: offering(FLOW_VOCABULARY.bubble, { program, zone, team }),
    route: offering(FLOW_VOCABULARY.route, { team }),
  };
}
