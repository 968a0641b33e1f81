import { dressingSchema } from './dressings';
import { definePresets } from './presets';

/** What stands on a ground. */
export const DRESSINGS = definePresets({ noun: 'dressing', attribute: 'dressing', schema: dressingSchema }, [
  { id: 'bare', furnishings: [], worn: 0, hasMound: false },
  // For a fight: cover, high ground and lines of sight, each laid out in its own way.
  {
    id: 'arena',
    worn: 0.62,
    hasMound: true,
    furnishings: [
      { model: 'wall', layout: 'ring', count: 7, out: 0.46, footM: 2.2, scale: 1.15, isBuilding: true, grows: true },
      { model: 'pillar', layout: 'ring', count: 16, out: 0.8, footM: 0.9, scale: 1.35, grows: true },
      { model: 'brazier', layout: 'ring', count: 4, out: 0.66, footM: 0.8 },
    ],
  },
  {
    id: 'tor',
    worn: 0.85,
    furnishings: [
      { model: 'crag', out: 0.36, footM: 1.7, scale: 2.6, grows: true },
      { model: 'boulder', layout: 'ring', count: 7, out: 0.74, footM: 1.3, scale: 1.2, grows: true },
      { model: 'totem', layout: 'ring', count: 3, out: 0.55, footM: 0.5 },
    ],
  },
  {
    id: 'grove',
    furnishings: [
      { model: 'oak', out: 0.3, footM: 0.9, scale: 2.5, grows: true },
      { model: 'fallenTrunk', layout: 'ring', count: 5, out: 0.58, footM: 2.5, grows: true },
      { model: 'standingStone', layout: 'ring', count: 6, out: 0.8, footM: 1, grows: true },
    ],
  },
  {
    id: 'terraces',
    worn: 0.3,
    furnishings: [
      { model: 'terrace', layout: 'ring', count: 4, out: 0.56, footM: 5, isBuilding: true, grows: true },
      { model: 'terrace', out: 0.55, footM: 5, isBuilding: true },
      { model: 'banner', layout: 'ring', count: 5, out: 0.3, footM: 0.5 },
      { model: 'brazier', layout: 'ring', count: 4, out: 0.8, footM: 0.8 },
    ],
  },
  {
    id: 'fallenHall',
    worn: 0.12,
    furnishings: [
      { model: 'ruinedCorner', layout: 'ring', count: 4, out: 0.7, footM: 2.9, isBuilding: true, grows: true },
      { model: 'ruinedWall', layout: 'ring', count: 4, out: 0.45, footM: 3.3, isBuilding: true, grows: true },
      { model: 'arch', layout: 'loose', out: 0.4, footM: 2.7, isBuilding: true },
      { model: 'boulder', layout: 'loose', count: 4, out: 0.4, footM: 1.1, scale: 0.7, grows: true },
    ],
  },
  {
    id: 'lanes',
    worn: 0.8,
    furnishings: [
      { model: 'stockade', layout: 'rows', count: 10, out: 0.75, footM: 2.6, grows: true },
      { model: 'crate', layout: 'loose', count: 6, out: 0.55, footM: 0.9, grows: true },
      { model: 'tent', layout: 'ring', count: 3, out: 0.8, footM: 2.4 },
      { model: 'campfire', out: 0.2, footM: 1.1 },
    ],
  },
  {
    id: 'crossing',
    worn: 0.4,
    furnishings: [
      { model: 'brokenSpan', layout: 'astride', out: 0.3, footM: 4.2, scale: 1.25, isBuilding: true },
      { model: 'pillar', layout: 'loose', count: 5, out: 0.6, footM: 0.9, scale: 0.8, grows: true },
      { model: 'boulder', layout: 'loose', count: 5, out: 0.5, footM: 1.2, scale: 0.8, grows: true },
      { model: 'deadTree', layout: 'ring', count: 4, out: 0.8, footM: 0.6 },
    ],
  },
  {
    id: 'lair',
    worn: 0.62,
    hasMound: true,
    furnishings: [
      { model: 'statue', out: 0.72, footM: 1.3, scale: 2 },
      { model: 'wall', layout: 'ring', count: 4, out: 0.45, footM: 2.2, isBuilding: true, grows: true },
      { model: 'crag', layout: 'ring', count: 11, out: 0.78, footM: 1.3, scale: 1.15, grows: true },
      { model: 'brazier', layout: 'ring', count: 5, out: 0.62, footM: 0.8 },
    ],
  },
  {
    id: 'court',
    worn: 0.5,
    furnishings: [
      { model: 'terrace', out: 0.6, footM: 5, scale: 1.3, isBuilding: true, grows: true },
      { model: 'statue', layout: 'ring', count: 8, out: 0.76, footM: 1.3, scale: 1.4, grows: true },
      { model: 'obelisk', layout: 'rows', count: 6, out: 0.5, footM: 0.8, grows: true },
    ],
  },
  // Two or three for each other kind of bubble.
  {
    id: 'landing',
    worn: 0.3,
    furnishings: [
      { model: 'tent', out: 0.5, footM: 2.6 },
      { model: 'crate', count: 3, out: 0.5, footM: 0.9 },
    ],
  },
  {
    id: 'trailhead',
    worn: 0.2,
    furnishings: [
      { model: 'campfire', out: 0.3, footM: 1.1 },
      { model: 'fallenTrunk', layout: 'loose', count: 2, out: 0.55, footM: 2.5 },
      { model: 'cairn', layout: 'ring', count: 3, out: 0.75, footM: 0.7 },
    ],
  },
  {
    id: 'temple',
    worn: 0.2,
    furnishings: [
      { model: 'temple', out: 0.48, footM: 5.4, scale: 1.15, isBuilding: true },
      { model: 'statue', count: 2, out: 0.55, footM: 1.3 },
      { model: 'brazier', layout: 'exits', out: 0.45, footM: 0.8 },
      { model: 'pillar', layout: 'ring', count: 6, out: 0.78, footM: 0.9 },
    ],
  },
  {
    id: 'triumph',
    worn: 0.35,
    furnishings: [
      { model: 'arch', out: 0.5, footM: 2.7, scale: 2, isBuilding: true },
      { model: 'statue', layout: 'astride', out: 0.45, footM: 1.3 },
      { model: 'banner', layout: 'ring', count: 6, out: 0.78, footM: 0.5 },
    ],
  },
  {
    id: 'crossroads',
    worn: 0.28,
    furnishings: [
      { model: 'well', out: 0.25, footM: 1.5 },
      { model: 'hut', layout: 'ring', count: 5, out: 0.66, footM: 3.2, isBuilding: true },
    ],
  },
  {
    id: 'green',
    worn: 0.1,
    furnishings: [
      { model: 'oak', out: 0.3, footM: 0.9, scale: 2 },
      { model: 'hut', layout: 'ring', count: 3, out: 0.7, footM: 3.2, isBuilding: true },
      { model: 'lantern', layout: 'ring', count: 4, out: 0.45, footM: 0.5 },
    ],
  },
  {
    id: 'fair',
    worn: 0.5,
    furnishings: [
      { model: 'statue', out: 0.25, footM: 1.3 },
      { model: 'tent', layout: 'ring', count: 6, out: 0.66, footM: 2.4, grows: true },
      { model: 'crate', layout: 'loose', count: 5, out: 0.5, footM: 0.9 },
    ],
  },
  {
    id: 'cache',
    furnishings: [
      { model: 'chest', out: 0.62, footM: 0.9, scale: 1.3 },
      { model: 'crystal', count: 3, out: 0.8, footM: 1 },
      { model: 'boulder', layout: 'loose', count: 3, out: 0.7, footM: 1.3 },
    ],
  },
  {
    id: 'hollow',
    furnishings: [
      { model: 'chest', out: 0.5, footM: 0.9, scale: 1.3 },
      { model: 'oak', out: 0.75, footM: 0.9, scale: 1.9 },
      { model: 'mushroom', layout: 'ring', count: 9, out: 0.45, footM: 0.3, scale: 2.2 },
    ],
  },
  {
    id: 'crypt',
    furnishings: [
      { model: 'chest', out: 0.4, footM: 0.9, scale: 1.3 },
      { model: 'ruinedCorner', out: 0.72, footM: 2.9, isBuilding: true },
      { model: 'pillar', layout: 'ring', count: 4, out: 0.7, footM: 0.9, scale: 0.8 },
    ],
  },
  {
    id: 'homestead',
    worn: 0.3,
    furnishings: [
      { model: 'hut', out: 0.55, footM: 3.2, isBuilding: true },
      { model: 'figure', out: 0.25, footM: 0.5 },
      { model: 'lantern', layout: 'loose', out: 0.4, footM: 0.5 },
      { model: 'crate', count: 2, out: 0.6, footM: 0.9 },
    ],
  },
  {
    id: 'pitch',
    worn: 0.3,
    furnishings: [
      { model: 'tent', out: 0.5, footM: 2.4, scale: 1.2 },
      { model: 'figure', out: 0.25, footM: 0.5 },
      { model: 'campfire', out: 0.35, footM: 1.1 },
      { model: 'totem', layout: 'loose', count: 2, out: 0.7, footM: 0.5 },
    ],
  },
  {
    id: 'camp',
    worn: 0.3,
    furnishings: [
      { model: 'campfire', out: 0.25, footM: 1.1 },
      { model: 'tent', layout: 'ring', count: 4, out: 0.58, footM: 2.4 },
      { model: 'crate', layout: 'loose', count: 3, out: 0.6, footM: 0.9 },
    ],
  },
  {
    id: 'bivouac',
    worn: 0.4,
    furnishings: [
      { model: 'campfire', out: 0.25, footM: 1.1 },
      { model: 'tent', count: 2, out: 0.5, footM: 2.4 },
      { model: 'stockade', layout: 'ring', count: 5, out: 0.72, footM: 2.6, grows: true },
    ],
  },
  {
    id: 'shrine',
    worn: 0.2,
    furnishings: [
      { model: 'shrine', out: 0.42, footM: 3.4, isBuilding: true },
      { model: 'standingStone', layout: 'ring', count: 8, out: 0.74, footM: 1 },
    ],
  },
  {
    id: 'sanctuary',
    worn: 0.1,
    furnishings: [
      { model: 'crystal', out: 0.35, footM: 1, scale: 2.2 },
      { model: 'arch', layout: 'ring', count: 4, out: 0.68, footM: 2.7, isBuilding: true },
    ],
  },
  {
    id: 'tower',
    worn: 0.2,
    furnishings: [
      { model: 'tower', out: 0.45, footM: 3.8, isBuilding: true },
      { model: 'banner', layout: 'loose', count: 2, out: 0.55, footM: 0.5 },
    ],
  },
  {
    id: 'colossus',
    worn: 0.2,
    furnishings: [
      { model: 'statue', out: 0.45, footM: 1.3, scale: 4, isBuilding: true },
      { model: 'brazier', layout: 'ring', count: 4, out: 0.7, footM: 0.8 },
    ],
  },
  {
    id: 'needle',
    worn: 0.2,
    furnishings: [
      { model: 'obelisk', out: 0.4, footM: 0.8, scale: 4, isBuilding: true },
      { model: 'cairn', layout: 'ring', count: 6, out: 0.72, footM: 0.7 },
    ],
  },
  {
    id: 'ruin',
    worn: 0.2,
    furnishings: [
      { model: 'pillar', layout: 'ring', count: 10, out: 0.45, footM: 0.9, scale: 1.2 },
      { model: 'statue', out: 0.7, footM: 1.3 },
      { model: 'ruinedWall', layout: 'loose', count: 3, out: 0.72, footM: 3.3, isBuilding: true },
    ],
  },
  {
    id: 'dial',
    worn: 0.45,
    furnishings: [
      { model: 'crystal', out: 0.2, footM: 1, scale: 1.5 },
      { model: 'obelisk', layout: 'ring', count: 8, out: 0.5, footM: 0.8 },
    ],
  },
  {
    id: 'maze',
    worn: 0.1,
    furnishings: [
      { model: 'wall', layout: 'rows', count: 12, out: 0.7, footM: 2.1, grows: true },
      { model: 'statue', out: 0.75, footM: 1.3 },
    ],
  },
  {
    id: 'outpost',
    worn: 0.2,
    furnishings: [
      { model: 'banner', out: 0.35, footM: 0.5 },
      { model: 'crate', count: 4, out: 0.55, footM: 0.9 },
      { model: 'boulder', layout: 'loose', count: 2, out: 0.5, footM: 1.3, isBuilding: true },
    ],
  },
  {
    id: 'woodyard',
    worn: 0.45,
    furnishings: [
      { model: 'hut', out: 0.6, footM: 3.2, isBuilding: true },
      { model: 'fallenTrunk', layout: 'rows', count: 5, out: 0.6, footM: 2.5 },
      { model: 'crate', layout: 'loose', count: 2, out: 0.4, footM: 0.9 },
    ],
  },
  { id: 'lamps', furnishings: [{ model: 'lantern', layout: 'exits', out: 0.14, footM: 0.5 }] },
]);
