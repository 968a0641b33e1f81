import { secondsIn } from '../../analysis/pacing';
import { staysIn } from '../../analysis/wholeGame';
import { entrancesTo, levelsWithin } from '../../project/levels';
import { nameOfRecord } from '../../project/names';
import type { Project } from '../../project/schema';
import { capitalised } from '../../rewrite/authoring/wording';
import { clock } from '../../text/wording';
import { markup, type Content, type Markup } from './markup';
import { Names, tableOf } from './phrases';

/** Begins each anchor of a level's chapter. */
export const prefixOf = (at: number): string => (at > 0 ? `level-${at}-` : '');

export interface Overview {
  content: Content;
  /** Of the shortest win, if there is one. */
  gameS?: number;
}

/** The levels inside one, and the order in which the shortest win passes through them. */
export function overviewOf(campaign: Project, id: string): Overview | undefined {
  const levels = levelsWithin(campaign, id);
  if (levels.length === 1) return undefined;
  const stays = staysIn(campaign, id);
  const played = typeof stays === 'string' ? [] : stays;
  const linkTo = (level: string): Markup => {
    const at = levels.findIndex((each) => each.id === level);
    return markup`<a href="#${prefixOf(at)}top">${nameOfRecord(levels[at])}</a>`;
  };
  const rows = levels.slice(1).map((level) => {
    const beats = played.flatMap((stay) => (stay.level === level.id ? stay.beats : []));
    const grants = entrancesTo(campaign, level.id).flatMap(({ bubble }) => bubble.grants);
    return [
      linkTo(level.id),
      capitalised(level.surface === 'planet' ? level.surface : level.space),
      level.bubbles.length,
      beats.length > 0 ? clock(secondsIn(beats)) : 'Optional',
      new Names(campaign).items(grants),
    ];
  });
  const order = played.filter(({ level }) => level !== id).map(({ level }, at) => [at > 0 && ' → ', linkTo(level)]);
  const gameS = played.length > 0 ? played.reduce((sum, { beats }) => sum + secondsIn(beats), 0) : undefined;
  const content = [
    gameS !== undefined && markup`<p class="lead">The whole game takes ${clock(gameS)}: ${order}.</p>`,
    tableOf(['Level', 'Space', 'Places', 'On the critical path', 'Its goal gives'], rows),
  ];
  return { content, gameS };
}
