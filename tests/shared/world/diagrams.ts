import { readFileSync } from 'node:fs';
import { createProject, projectSchema, type ProjectInput } from '../../../shared/project/schema';
import { BUBBLE_KINDS, LAND_FORMS } from '../../../shared/vocabulary/words';

export const example = (name = 'sunken-temple') =>
  projectSchema.parse(JSON.parse(readFileSync(`examples/${name}.craton`, 'utf8')));

type BubbleInput = NonNullable<ProjectInput['bubbles']>[number];
type RouteInput = NonNullable<ProjectInput['routes']>[number];

/** Bubbles by id as `[x, y, more]`, and routes as `'a-b'`, or `'a>b'` for one-way, with more after them if need be. */
export function sketch(
  bubbles: Record<string, [number, number, Partial<BubbleInput>?]>,
  routes: (string | [string, Partial<RouteInput>])[] = [],
  more: ProjectInput = {},
) {
  return createProject({
    bubbles: Object.entries(bubbles).map(([id, [x, y, rest]]) => ({ id, x, y, ...rest })),
    routes: routes.map((route, at) => {
      const [ends, rest] = typeof route === 'string' ? [route, {}] : route;
      const [from, to] = ends.split(/[->]/);
      return { id: `r${at}`, from, to, oneWay: ends.includes('>'), ...rest };
    }),
    ...more,
  });
}

/** A staggered grid of bubbles, with a route to the next in each row and some to the row below. */
export function lattice(columns: number, rows: number) {
  const ids = Array.from({ length: columns * rows }, (_, at) => at);
  const place = (at: number): [number, number] => [
    88 * (at % columns) + 17 * (Math.floor(at / columns) % 2) + ((at * 7) % 11),
    84 * Math.floor(at / columns) + ((at * 5) % 13),
  ];
  return sketch(
    Object.fromEntries(
      ids.map((at) => [`b${at}`, [...place(at), { kind: BUBBLE_KINDS[(at * 3) % BUBBLE_KINDS.length] }]]),
    ),
    ids.flatMap((at) => [
      ...(at % columns < columns - 1 ? [`b${at}${at % 9 === 4 ? '>' : '-'}b${at + 1}`] : []),
      ...(at % 3 === 0 && at + columns < ids.length ? [`b${at}-b${at + columns}`] : []),
    ]),
  );
}

const ring = (count: number, radiusM: number) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, at): [string, [number, number]] => {
      const angle = (2 * Math.PI * at) / count;
      return [`n${at}`, [Math.round(radiusM * Math.cos(angle)), Math.round(radiusM * Math.sin(angle))]];
    }),
  );

/** Five bubbles that are all joined cannot be drawn without a crossing. */
export const TUNNELS_THAT_CROSS = sketch(
  ring(5, 90),
  ['01', '12', '23', '34', '40', '02', '13', '24', '30', '41'].map(([from, to]) => [
    `n${from}-n${to}`,
    { form: 'tunnel' },
  ]),
);

/** The diagrams that are hard in one way each. */
export const HARD_CASES = {
  'one bubble': sketch({ a: [0, 0] }),
  'islands with no route': sketch({ a: [0, 0], b: [60, 0], c: [30, 55] }),
  'bubbles on top of each other': sketch({ a: [0, 0], b: [0, 0], c: [5, 0], d: [5, 5] }, ['a-b', 'b-c', 'c>d']),
  'bubbles far apart': sketch({ a: [0, 0], b: [700, 90] }, ['a-b']),
  'a hub with eight routes': sketch(
    { hub: [0, 0, { kind: 'hub' }], ...ring(8, 95) },
    Object.keys(ring(8, 1)).map((id) => `hub-${id}`),
  ),
  'two routes between one pair': sketch({ a: [0, 0], b: [90, 0] }, ['a-b', 'a-b']),
  'a loop of one-way routes': sketch(ring(3, 52), ['n0>n1', 'n1>n2', 'n2>n0']),
  'a crossing': sketch(ring(4, 65), ['n0-n2', 'n1-n3']),
  'five bubbles, all joined': sketch(ring(5, 125), [
    'n0-n1',
    'n1-n2',
    'n2-n3',
    'n3-n4',
    'n4-n0',
    'n0-n2',
    'n1-n3',
    'n2-n4',
    'n3-n0',
    'n4-n1',
  ]),
  'a bubble in the way': sketch({ a: [0, 0], b: [75, 0], c: [150, 0] }, ['a-c', 'a-b']),
  'a bubble 30 m above its neighbour': sketch({ low: [0, 0, { height: 4 }], high: [90, 0, { height: 34 }] }, [
    'low-high',
  ]),
  'two lanes': sketch({ home: [0, 0], far: [120, 0] }, [['home-far', { style: 'challenge', styleBack: 'shortcut' }]]),
  'waypoints and a width': sketch({ a: [0, 0], b: [130, 0] }, [
    [
      'a-b',
      {
        waypoints: [
          [40, 45],
          [95, -35],
        ],
        width: 12,
      },
    ],
  ]),
  'every form': sketch(
    { hub: [0, 0], ...ring(6, 105) },
    LAND_FORMS.map((form, at) => [`hub-n${at}`, { form }]),
  ),
  sightlines: sketch(
    { a: [0, 0], b: [85, 0], c: [170, 10, { kind: 'landmark' }], d: [80, 85] },
    ['a-b', 'b-c', 'b-d'],
    {
      sightlines: [
        { id: 'over', from: 'a', to: 'c' },
        { id: 'across', from: 'd', to: 'a' },
        { id: 'secret', from: 'b', to: 'd', hidden: true },
      ],
    },
  ),
  'an open zone': sketch(
    { a: [0, 0, { zone: 'z' }], b: [75, 10, { zone: 'z' }], c: [30, 75, { zone: 'z' }], d: [165, 60] },
    ['a-b', 'b-d'],
    { zones: [{ id: 'z', open: true }] },
  ),
  'a more agile player': sketch(ring(4, 70), ['n0-n2', 'n1-n3', 'n0>n1'], {
    player: { jumpUpM: 2.5, jumpAcrossM: 7, wadeM: 2, slopeDeg: 60 },
  }),
};
