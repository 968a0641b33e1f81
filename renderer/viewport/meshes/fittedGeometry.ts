import {
  BufferAttribute,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
} from 'three';
import { FIT_STRIDE, LAND_AT, RISE_AT, sharesOf, type Fitted } from '../../../shared/scene';
import { geometryOf } from './geometry';

/** Every copy of one of a kit's pieces, with the attributes of `look/fitted.glsl`. */
export function fittedGeometryOf(
  fitted: Fitted,
  { index, attributes } = geometryOf(fitted.mesh),
): InstancedBufferGeometry {
  const instanceCount = fitted.fits.length / FIT_STRIDE;
  const geometry = Object.assign(new InstancedBufferGeometry(), { index, attributes, instanceCount });
  const [shares, fits] = [sharesOf(fitted), new InstancedInterleavedBuffer(fitted.fits, FIT_STRIDE)];
  for (const half of [0, 1])
    geometry.setAttribute(
      `shares${half}`,
      new BufferAttribute(
        shares.filter((_, at) => Math.floor(at / 3) % 2 === half),
        3,
      ),
    );
  for (let corner = 0; corner < 6; corner++)
    geometry.setAttribute(`corner${corner}`, new InterleavedBufferAttribute(fits, 3, 3 * corner));
  geometry.setAttribute('rise', new InterleavedBufferAttribute(fits, 1, RISE_AT));
  geometry.setAttribute('land', new InterleavedBufferAttribute(fits, 4, LAND_AT));
  return geometry;
}
