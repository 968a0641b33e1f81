import { createProject, type Project } from '../../../shared/project/schema';

type Spot = [x: number, y: number, more?: object];

const DUNGEON = { program: 'dungeon', rooms: 8 };

/** The first bubble is the start and the last the goal. `a-b` is a route, and `a>b` a one-way route. */
const sketchOf =
  (spots: Record<string, Spot>, routes: string) =>
  (seed: number): Project =>
    createProject({
      seed,
      bubbles: Object.entries(spots).map(([id, [x, y, more]], at, all) => ({
        id,
        x,
        y,
        kind: at === 0 ? 'start' : at === all.length - 1 ? 'goal' : 'place',
        ...more,
      })),
      routes: routes.split(' ').map((route) => {
        const [from, to] = route.split(/[->]/);
        return { id: `${from}_${to}`, from, to, oneWay: route.includes('>') };
      }),
    });

const corner = (tower: object): ((seed: number) => Project) =>
  sketchOf(
    { camp: [-85, 26], ruins: [6, 26], tower: [-85, -66, tower], cache: [6, -66], pit: [6, 105], vault: [91, 26] },
    'camp-ruins camp-tower tower-cache cache>ruins ruins-vault ruins>pit pit-camp',
  );

/** Each has free ground beside its placeholders. */
export const ROOMY = {
  corner: corner(DUNGEON),
  leaf: sketchOf(
    { camp: [0, 0], ford: [90, 0], mine: [90, -90, DUNGEON], mill: [180, -60], gate: [180, 40] },
    'camp-ford ford-mine ford-mill ford-gate',
  ),
  chain: sketchOf(
    { camp: [0, -170], ford: [0, -85], crypt: [0, 0, DUNGEON], gate: [0, 90] },
    'camp-ford ford-crypt crypt-gate',
  ),
  pair: sketchOf(
    { camp: [0, 0], crypt: [90, 0, DUNGEON], mine: [180, 0, DUNGEON], gate: [270, 0] },
    'camp-crypt crypt-mine mine-gate',
  ),
  nested: corner({ program: 'overworld' }),
  hub: corner({ program: 'hub-quest', rooms: 12 }),
};

const RING: Record<string, Spot> = {
  w: [-100, 0],
  nw: [-100, -100],
  n: [0, -100],
  ne: [100, -100],
  sw: [-100, 100],
  s: [0, 100],
  se: [100, 100],
};
const AROUND = 'w-nw nw-n n-ne ne-e e-se se-s s-sw sw-w';

/** Each must give way to its placeholders. */
export const CRAMPED = {
  enclosed: sketchOf({ ...RING, keep: [0, 0, DUNGEON], e: [100, 0] }, `${AROUND} w-keep keep-e`),
  enclosedLeaf: sketchOf({ ...RING, keep: [0, 0, DUNGEON], e: [100, 0] }, `${AROUND} w-keep`),
  abreast: sketchOf(
    { camp: [0, 0], left: [90, -90, DUNGEON], middle: [90, 0, DUNGEON], right: [90, 90, DUNGEON], gate: [180, 0] },
    'camp-left camp-middle camp-right left-gate middle-gate right-gate',
  ),
};
