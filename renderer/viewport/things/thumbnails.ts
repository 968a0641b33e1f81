import { NO_ART } from '../../../shared/art';
import { lerp } from '../../../shared/geometry';
import { shapeOfObject, tintIn } from '../../../shared/placed';
import { createProject, MODELS, objectSchema, presetsOf } from '../../../shared/project';
import { MADE_NAMES, modelOfThing } from '../../../shared/scene';
import { picturesOf } from '../pictures';

const SIZE_PX = 112;

const usual = createProject();
const theme = presetsOf(usual, 'themes').get();

/** A picture of each model and each made shape, by its name. */
export default picturesOf<string>(
  [...MADE_NAMES, ...MODELS],
  (model) => {
    const shape = shapeOfObject(objectSchema.parse({ id: model, model, x: 0, y: 0 }), usual, NO_ART);
    const { positions, colors, tinted, ...rest } = modelOfThing(shape);
    const tint = tintIn(theme, shape.model);
    const heightM = positions.reduce((most, value, at) => (at % 3 === 1 ? Math.max(most, value) : most), 0);
    const reachM = positions.reduce(
      (most, x, at) => (at % 3 === 0 ? Math.max(most, Math.hypot(x, positions[at + 2])) : most),
      0,
    );
    const dyed = colors.map((value, at) => value * lerp(1, tint[at % 3], tinted[Math.floor(at / 3)]));
    return {
      mesh: { ...rest, positions, colors: dyed },
      half: Math.max(1.1 * reachM, 0.6 * heightM),
      middleY: 0.45 * heightM,
    };
  },
  SIZE_PX,
);
