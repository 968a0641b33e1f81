import { defineLayer } from '../pipeline/layers';
import type { Scene } from '../scene/scene';

export const SCENE = defineLayer<Scene>('mesh');
