import { ROOM_STYLES } from '../project/presets/roomStyles';
import { modelOf, traitsOf, type ModelName } from '../scene/models/catalogue';
import { FLAME, GLOW } from '../scene/models/palette';

const glows = new Map<ModelName, Float32Array>();

/** For each vertex of a model, whether it shines: fire does, and the brightest colours of a lamp. */
export function glowsOf(name: ModelName): Float32Array {
  const known = glows.get(name);
  if (known) return known;
  const { colors } = modelOf(name);
  const isFire = (at: number): boolean =>
    [FLAME, GLOW].some((fire) => fire.every((value, channel) => Math.abs(value - colors[3 * at + channel]) < 1e-3));
  const isWallLamp = ROOM_STYLES.builtIn.some(({ lamp }) => lamp === name);
  const shines = (at: number): boolean => (isWallLamp ? colors[3 * at] > 0.85 : isFire(at));
  const made = new Float32Array(colors.length / 3).map((_, at) =>
    Number(traitsOf(name).matter === 'built' && shines(at)),
  );
  glows.set(name, made);
  return made;
}
