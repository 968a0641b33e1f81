import type { Project } from '../project/schema';
import { hasLand, spacesOf } from '../project/spaces';
import type { WorldFormat } from './exportWorld';

type Written = WorldFormat | 'blockout';

/** Why a project cannot be written in a format: in a word or two, and in full with a remedy. */
interface Refusal {
  need: string;
  message: string;
}

type Need = (project: Project) => Refusal | false;

const flat =
  (made: string): Need =>
  ({ surface }) =>
    surface !== 'flat' && {
      need: 'Needs a flat level',
      message: `only a flat level has ${made}. Use --surface flat, or write a .glb.`,
    };

const land =
  (made: string): Need =>
  (project) =>
    !hasLand(project) && {
      need: 'Needs land',
      message: `only land can be written as ${made}, and this level is all rooms, caves or streets. Write a .glb, or a .map.svg for its floor plans.`,
    };

const built =
  (made: string): Need =>
  (project) =>
    (project.bubbles.length === 0 || [...spacesOf(project)].every((space) => space === 'land')) && {
      need: 'Needs rooms, caves or streets',
      message: `only rooms, caves and streets can be written as ${made}, and this level has none. Put bubbles in such a space, use --space rooms, or write a .glb.`,
    };

const drawn: Need = ({ bubbles }) =>
  bubbles.length === 0 && { need: 'Needs a bubble', message: 'the sketch is empty. Draw a bubble first.' };

/** These are apart from the writers, since a menu must know them before any writer is loaded. */
const NEEDS: Partial<Record<Written, Need[]>> = {
  blockout: [flat('a blockout')],
  vox: [flat('voxels'), land('voxels')],
  png: [land('a heightmap')],
  raw: [flat('a RAW heightmap'), land('a heightmap')],
  r16: [flat('a RAW heightmap'), land('a heightmap')],
  zip: [land('a heightmap')],
  map: [flat('brushes'), built('brushes')],
  tmj: [flat('a Tiled map'), built('a Tiled map')],
  'play.html': [drawn],
  'doc.html': [(project) => project.surface === 'flat' && drawn(project)],
};

export const refusalOf = (project: Project, what: Written): Refusal | undefined =>
  NEEDS[what]?.flatMap((need) => need(project) || []).at(0);

export const canExport = (project: Project, what: Written): boolean => !refusalOf(project, what);
