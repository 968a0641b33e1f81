import { clamp } from '../geometry/maths';
import { distance } from '../geometry/plane';
import { linearOf } from '../geometry/rgb';
import { grouped } from '../graph/grouped';
import { markersOf, type EntityMarker } from '../scene/markers';
import { vectorFrom, type Vector } from '../scene/meshes/triangles';
import { TOKEN_SHAPES } from '../scene/models/tokens';
import type { Instances } from '../scene/scene';
import { spotBetween } from '../scene/scenery';
import { bulkOf, thingOfEntity } from '../scene/things';
import { onMap, spotOver } from './body';
import { apartM } from './level';
import { Playtest, type PlayState } from './playtest';

type Token = keyof typeof TOKEN_SHAPES;

const TOKENS: Record<EntityMarker['playsAs'], Token> = {
  marker: 'tokenPost',
  trigger: 'tokenPost',
  spawn: 'tokenPerson',
  enemy: 'tokenPerson',
  boss: 'tokenPerson',
  pickup: 'tokenGem',
  checkpoint: 'tokenFlag',
  gateway: 'tokenArch',
};
const PATH = { pitchM: 2.5, scale: 0.45, mostPosts: 40 };
/** A figure that is nearer than this would fill the view. */
const YIELDS_M = 1.2;
const BOSS_SCALE = 1.7;

/** A figure for a point, and posts round a volume or along a path. */
function tokensOf(entity: EntityMarker, groundUnder: (spot: Vector) => Vector): [Token, number[]][] {
  const { position, turn, color, playsAs, size, points } = entity;
  const token = (model: Token, { x, y, z }: Vector, scale: number): [Token, number[]] => [
    model,
    [x, y, z, turn, scale, ...linearOf(color)],
  ];
  if (size) {
    const { outline } = bulkOf(thingOfEntity(entity));
    return outline.map((corner) => token('tokenPost', groundUnder(spotOver(corner, position[1])), size[1]));
  }
  if (!points) return [token(TOKENS[playsAs], vectorFrom(position), playsAs === 'boss' ? BOSS_SCALE : 1)];
  const bends = points.map(vectorFrom);
  return bends.flatMap((bend, at) => {
    const next = bends.at(at + 1) ?? bend;
    const count = clamp(Math.round(distance(onMap(bend), onMap(next)) / PATH.pitchM), 1, PATH.mostPosts);
    return Array.from({ length: count }, (_, step) =>
      token('tokenPost', groundUnder(spotBetween(bend, next, step / count)), step === 0 ? 1 : PATH.scale),
    );
  });
}

/** Shows the entities, but for the pickups that were taken. The lists are new only when one has come or gone. */
export function tokenPlacer(playtest: Playtest): (state: PlayState) => Instances[] {
  const all = markersOf(playtest.level, 'entity').map((entity) => ({
    entity,
    tokens: tokensOf(entity, (spot) => playtest.groundUnder(spot)),
  }));
  let last: { key: string; shown: Instances[] } | undefined;
  return ({ body, used }) => {
    const isGone = ({ id, playsAs, position, size, points }: EntityMarker): boolean =>
      playsAs === 'pickup'
        ? used.has(id)
        : playsAs !== 'gateway' && !size && !points && apartM(vectorFrom(position), body) < YIELDS_M;
    const gone = all.filter(({ entity }) => isGone(entity));
    const key = gone.map(({ entity }) => entity.id).join();
    if (last?.key === key) return last.shown;
    const byModel = grouped(all.flatMap((each) => (gone.includes(each) ? [] : each.tokens)));
    const shown = [...byModel].map(([model, values]): Instances => ({
      model,
      role: 'decoration',
      placements: Float32Array.from(values.flat()),
    }));
    return (last = { key, shown }).shown;
  };
}
