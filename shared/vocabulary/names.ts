import { keyedUnit } from '../geometry/hash';

const OPENINGS = 'Al Bran Cor Dun El Fen Gal Har Is Kel Lor Mar Nor Or Pen Ros Sel Tor Ul Var Wyn Yar'.split(' ');
const ENDINGS = 'a by dal en ford gate holm ith ley mere ness ow ra stow ton wick'.split(' ');
const MOST_REDRAWS = 20;

/** A made-up name that depends on nothing but the key. */
export const placeName = (key: string): string =>
  [OPENINGS, ENDINGS].map((parts, at) => parts[Math.floor(keyedUnit(at, key) * parts.length)]).join('');

/** As `placeName` for each key, but that a name which is taken is drawn again, while there are names to spare. */
export function distinctPlaceNames(keys: readonly string[]): string[] {
  const taken = new Set<string>();
  return keys.map((key) => {
    let name = placeName(key);
    for (let turn = 1; taken.has(name) && turn <= MOST_REDRAWS; turn++) name = placeName(`${key} ${turn}`);
    taken.add(name);
    return name;
  });
}
