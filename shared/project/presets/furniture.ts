import { z } from 'zod';
import { PURPOSES } from '../../vocabulary/builtWords';
import { colors, eachOf, measure, MODEL, openObject } from '../records/fields';

const furnitureSchema = openObject({
  model: MODEL,
  at: z
    .enum(['head', 'wall', 'rows', 'open', 'middle'])
    .describe('At the wall furthest from the doors, along any wall, in rows that face the head, anywhere, or central'),
  density: measure(0, 30, 'For each 100 m² of floor. There is always one, if it finds room').default(0),
  scale: measure(0.2, 4, 'Against the size that it was modelled at').default(1),
  tints: colors(1, 8).optional().describe('Each room takes one for the model’s cloth or paint'),
});

/** Copies of one model in a room. */
export type Furniture = z.output<typeof furnitureSchema>;

/** By a room's purpose. Earlier ones have first choice of the floor. */
export const furnitureFields = openObject(eachOf([...PURPOSES, 'cave', 'street'], z.array(furnitureSchema).max(12)));

type Lists = z.input<typeof furnitureFields>;
type Entry = Lists['plain'][number];

const HERALDRY = ['#a83434', '#35588f', '#3f7550'];
const OFFICE = ['#3d7f96', '#c9793a', '#5b6f8f'];
const CARS = ['#c9443a', '#e8e6df', '#3f6fa8', '#e2b53c', '#47505a', '#4f8f6a'];

const stand = (model: Entry['model'], at: Entry['at'], density = 0, more: Partial<Entry> = {}): Entry => ({
  model,
  at,
  density,
  ...more,
});
const dyed = (model: Entry['model'], at: Entry['at'], density = 0): Entry =>
  stand(model, at, density, { tints: HERALDRY });
const painted = (model: Entry['model'], at: Entry['at'], density = 0): Entry =>
  stand(model, at, density, { tints: OFFICE });

const BRAZIERS = stand('brazier', 'wall', 1.5, { scale: 0.75 });

export const CASTLE_FURNITURE: Lists = {
  plain: [],
  entrance: [BRAZIERS, stand('armour', 'wall', 2), dyed('hanging', 'wall', 3)],
  lobby: [stand('statue', 'middle', 0, { scale: 0.75 }), BRAZIERS, dyed('hanging', 'wall', 3), stand('pew', 'wall', 1)],
  hall: [stand('hearth', 'head'), stand('table', 'rows', 2), dyed('hanging', 'wall', 3), stand('armour', 'wall', 1.5)],
  throne: [dyed('throne', 'head'), dyed('hanging', 'wall', 3), BRAZIERS, stand('armour', 'wall', 1)],
  barracks: [
    stand('crate', 'open', 2),
    dyed('weaponRack', 'wall', 2.5),
    dyed('bed', 'wall', 2),
    stand('barrel', 'wall', 2),
  ],
  vault: [
    stand('chest', 'head'),
    stand('chest', 'wall', 3, { scale: 0.8 }),
    stand('hoard', 'wall', 5),
    stand('hoard', 'open', 2),
  ],
  library: [stand('bookcase', 'wall', 14), stand('table', 'middle'), stand('bookcase', 'rows', 2)],
  cistern: [stand('barrel', 'wall', 1.5)],
  chapel: [
    dyed('altar', 'head'),
    stand('pew', 'rows', 6),
    dyed('hanging', 'wall', 2),
    stand('statue', 'wall', 1, { scale: 0.7 }),
  ],
  stairHall: [stand('statue', 'middle', 0, { scale: 0.75 }), dyed('hanging', 'wall', 2), stand('armour', 'wall', 1)],
  quarters: [
    stand('hearth', 'head'),
    dyed('bed', 'wall', 3),
    stand('cupboard', 'wall', 2),
    stand('table', 'middle'),
    stand('chest', 'wall', 1, { scale: 0.7 }),
  ],
  store: [
    stand('crate', 'wall', 8),
    stand('barrel', 'wall', 12),
    stand('crate', 'open', 2),
    stand('cupboard', 'wall', 1),
  ],
  yard: [
    stand('crate', 'open', 1.2),
    stand('barrel', 'open', 1),
    dyed('weaponRack', 'wall', 0.6),
    dyed('hanging', 'wall', 1),
  ],
  square: [
    stand('well', 'middle'),
    stand('streetTree', 'rows', 0.5),
    stand('pew', 'open', 0.3),
    stand('barrel', 'open', 0.3),
  ],
  depot: [stand('crate', 'open', 1.2), stand('barrel', 'open', 1)],
  street: [stand('lantern', 'wall', 0.9)],
  cave: [
    stand('pool', 'open', 0.3, { scale: 1.5 }),
    stand('pool', 'open', 0.3),
    stand('brazier', 'wall', 0.8, { scale: 0.6 }),
    stand('crystal', 'wall', 1.5, { scale: 0.8, tints: ['#7cf0ee', '#c79bf2', '#f2c46b'] }),
    stand('stalagmites', 'wall', 2.5),
    stand('stalagmites', 'open', 0.8, { scale: 0.7 }),
    stand('mushroom', 'wall', 2),
    stand('pebbles', 'open', 2),
  ],
};

const PLANTS = stand('pottedPlant', 'wall', 2);
const OFFICE_FLOOR = [painted('desk', 'rows', 6), stand('shelving', 'wall', 2), PLANTS];

export const CITY_FURNITURE: Omit<Lists, 'plain' | 'cave'> = {
  entrance: [painted('counter', 'head'), painted('sofa', 'wall', 2), PLANTS],
  lobby: [
    painted('reception', 'head'),
    painted('lounge', 'open', 1.2),
    painted('sofa', 'wall', 1),
    stand('pottedPlant', 'wall', 2, { scale: 1.5 }),
    painted('painting', 'wall', 0.7),
  ],
  hall: [painted('counter', 'head'), painted('sofa', 'rows', 2), PLANTS],
  throne: [painted('counter', 'head'), stand('server', 'wall', 4), stand('crate', 'open', 1)],
  barracks: [stand('crate', 'open', 2), painted('lockers', 'wall', 5)],
  vault: [stand('server', 'wall', 12), stand('server', 'rows', 4)],
  library: [stand('shelving', 'wall', 8), ...OFFICE_FLOOR],
  cistern: [stand('server', 'wall', 1)],
  chapel: [painted('counter', 'head'), ...OFFICE_FLOOR],
  stairHall: [stand('streetTree', 'middle'), painted('sofa', 'wall', 2), PLANTS],
  quarters: [painted('sofa', 'wall', 2), ...OFFICE_FLOOR],
  store: [stand('shelving', 'wall', 8), stand('crate', 'wall', 4), stand('crate', 'open', 2)],
  yard: [stand('crate', 'open', 1), PLANTS],
  square: [
    stand('statue', 'middle'),
    stand('streetTree', 'rows', 0.7),
    stand('pew', 'open', 0.5),
    stand('streetLamp', 'wall', 0.5),
  ],
  depot: [...CARS.map((tint) => stand('car', 'rows', 0.3, { tints: [tint] })), stand('streetLamp', 'wall', 0.4)],
  street: [stand('streetLamp', 'wall', 0.7), stand('streetTree', 'wall', 0.5)],
};

export const SKYSCRAPER_FURNITURE: Pick<Lists, 'yard'> = {
  yard: [stand('aerial', 'open'), stand('roofFan', 'open', 0.8)],
};
