import { defineLayer } from '../pipeline/layers';
import type { MeshPart } from '../scene/meshPart';

export const PARTS = defineLayer<MeshPart[]>('mesh');
