import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { createProject, projectSchema, type ProjectInput } from '../../../shared/project/schema';
import { BUBBLE_KINDS, ROUTE_FORMS, ROUTE_STYLES, THEMES } from '../../../shared/project/vocabulary';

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

const sometimes = <Value>(arbitrary: fc.Arbitrary<Value>, oneIn: number) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: oneIn - 1 }, { arbitrary, weight: 1 });

/** Bubbles anywhere, even on top of each other, joined at random, with every option that a sketch has. */
export function anyDiagram(mostBubbles: number, sideM: number) {
  const coordinate = fc.noBias(fc.integer({ min: 0, max: sideM }));
  const end = fc.noBias(fc.nat(mostBubbles - 1));
  const bubble = fc.record({
    x: coordinate,
    y: coordinate,
    radius: fc.constantFrom(20, 20, 14, 26, 8, 34),
    kind: fc.constantFrom(...BUBBLE_KINDS),
    height: sometimes(fc.integer({ min: 1, max: 20 }), 7),
  });
  const route = fc.record({
    from: end,
    to: end,
    oneWay: fc.constantFrom(false, false, false, true),
    style: fc.constantFrom(...ROUTE_STYLES),
    styleBack: sometimes(fc.constantFrom(...ROUTE_STYLES), 6),
    form: sometimes(fc.constantFrom(...ROUTE_FORMS), 4),
    width: sometimes(fc.integer({ min: 4, max: 14 }), 8),
  });
  return fc
    .record({
      seed: fc.nat(9999),
      theme: fc.constantFrom(...THEMES),
      bubbles: fc.array(bubble, { minLength: Math.ceil(mostBubbles / 2), maxLength: mostBubbles }),
      routes: fc.array(route, { minLength: Math.ceil(mostBubbles / 2), maxLength: mostBubbles + 1 }),
      sightlines: fc.array(fc.record({ from: end, to: end }), { maxLength: 1 }),
    })
    .map(({ bubbles, routes, sightlines, ...rest }) => {
      const joined = <Edge extends { from: number; to: number }>(edges: Edge[]) =>
        edges
          .map((edge, at) => ({
            ...edge,
            id: `e${at}`,
            from: `b${edge.from % bubbles.length}`,
            to: `b${edge.to % bubbles.length}`,
          }))
          .filter(({ from, to }) => from !== to);
      const named = bubbles.map((each, at) => ({ ...each, id: `b${at}` }));
      return createProject({ ...rest, bubbles: named, routes: joined(routes), sightlines: joined(sightlines) });
    });
}

const ring = (count: number, radiusM: number) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, at): [string, [number, number]] => {
      const angle = (2 * Math.PI * at) / count;
      return [`n${at}`, [Math.round(radiusM * Math.cos(angle)), Math.round(radiusM * Math.sin(angle))]];
    }),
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
    ROUTE_FORMS.map((form, at) => [`hub-n${at}`, { form }]),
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
