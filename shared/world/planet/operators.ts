import type { Operator } from '../recipe/stage';
import { buildGlobe } from './globeMesh';
import { dividePlates } from './plates/dividePlates';
import { measureBoundaries } from './plates/measureBoundaries';
import { scatterTerranes } from './plates/scatterTerranes';
import { turnPlates } from './plates/turnPlates';
import { raiseRelief } from './relief/raiseRelief';
import { blowWinds } from './tiles/blowWinds';
import { drainLand } from './tiles/drainLand';
import { growBiomes } from './tiles/growBiomes';
import { layRoads } from './tiles/layRoads';
import { wrapSketch } from './wrapSketch';

export const PLANET_OPERATORS: Readonly<Record<string, Operator>> = {
  'wrap-sketch': wrapSketch,
  'scatter-terranes': scatterTerranes,
  'turn-plates': turnPlates,
  'measure-boundaries': measureBoundaries,
  'divide-plates': dividePlates,
  'raise-relief': raiseRelief,
  'blow-winds': blowWinds,
  'drain-land': drainLand,
  'grow-biomes': growBiomes,
  'lay-roads': layRoads,
  'build-globe': buildGlobe,
};
