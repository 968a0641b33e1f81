import { keyedUnit } from '../geometry/hash';

const OPENINGS = 'Al Bran Cor Dun El Fen Gal Har Is Kel Lor Mar Nor Or Pen Ros Sel Tor Ul Var Wyn Yar'.split(' ');
const ENDINGS = 'a by dal en ford gate holm ith ley mere ness ow ra stow ton wick'.split(' ');

/** A made-up name that depends on nothing but the key. */
export const placeName = (key: string): string =>
  [OPENINGS, ENDINGS].map((parts, at) => parts[Math.floor(keyedUnit(at, key) * parts.length)]).join('');
