import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Point } from '../geometry/plane';
import type { GraphSnapshot } from '../graph/elements';
import type { Player } from '../project/schema';
import { INSTANCE_STRIDE, type Scene } from '../scene/scene';
import type { Itinerary } from './playthrough';

/** All that a level needs to be drawn and played away from its project. */
export interface Playable {
  scene: Scene;
  /** Only the flow, and none of the designer's notes. */
  graph: GraphSnapshot;
  player: Player;
  hasLand: boolean;
}

/** A planet, as a picture to travel on. All is in its pixels. */
export interface TravelMap {
  png: Uint8Array;
  width: number;
  height: number;
  places: (Point & { id: string; isSecret: boolean })[];
  roads: Point[][];
}

/** What a playable page knows before it unpacks any level. */
export interface PlayableGame {
  title: string;
  itinerary: Itinerary;
}

type Packable = Playable | TravelMap | PlayableGame;

const ARRAYS = { Float32Array, Float64Array, Int8Array, Int16Array, Int32Array, Uint8Array, Uint16Array, Uint32Array };
type ArrayName = keyof typeof ARRAYS;
type Numbers = InstanceType<(typeof ARRAYS)[ArrayName]>;

/** Stands in the JSON for a typed array, whose bytes follow that. */
interface Stowed {
  $array: [name: ArrayName, start: number, length: number, stride: number];
}

/** Visits each byte of some records with its place in a list of all their first bytes, all their second, and so on. */
function byColumns(length: number, stride: number, visit: (inRows: number, inColumns: number) => void): void {
  for (let [column, next] = [0, 0]; column < stride; column++)
    for (let at = column; at < length; at += stride) visit(at, next++);
}

/** Neighbouring vertices differ little, so their differences, column by column, deflate far better than they do. */
function differencesOf(bytes: Uint8Array, stride: number): Uint8Array {
  const differences = new Uint8Array(bytes.length);
  byColumns(
    bytes.length,
    stride,
    (at, next) => (differences[next] = bytes[at] - (at < stride ? 0 : bytes[at - stride])),
  );
  return differences;
}

function sumsOf(differences: Uint8Array, stride: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(differences.length);
  byColumns(
    bytes.length,
    stride,
    (at, next) => (bytes[at] = differences[next] + (at < stride ? 0 : bytes[at - stride])),
  );
  return bytes;
}

/** The length of a JSON text, that text, and the bytes of each typed array, all deflated. */
export function packPlayable(playable: Packable): Uint8Array {
  const [stowed, blocks] = [new Map<unknown, Stowed>(), [] as Uint8Array[]];
  let length = 0;
  const json = strToU8(
    JSON.stringify(playable, (key, value: unknown) => {
      if (!ArrayBuffer.isView(value) || stowed.has(value)) return stowed.get(value) ?? value;
      const { buffer, byteOffset, byteLength, BYTES_PER_ELEMENT, [Symbol.toStringTag]: name } = value as Numbers;
      const stride = BYTES_PER_ELEMENT * (key === 'placements' ? INSTANCE_STRIDE : 3);
      blocks.push(differencesOf(new Uint8Array(buffer, byteOffset, byteLength), stride));
      stowed.set(value, { $array: [name, length, byteLength, stride] });
      length += byteLength;
      return stowed.get(value);
    }),
  );
  const whole = new Uint8Array(4 + json.length + length);
  new DataView(whole.buffer).setUint32(0, json.length, true);
  [json, ...blocks].reduce((at, block) => (whole.set(block, at), at + block.length), 4);
  return deflateSync(whole, { level: 4 });
}

export function unpackPlayable<Content extends Packable>(packed: Uint8Array): Content {
  const whole = inflateSync(packed);
  const end = 4 + new DataView(whole.buffer, whole.byteOffset).getUint32(0, true);
  // Many parts may share one model or picture.
  const arrays = new Map<string, Numbers>();
  return JSON.parse(strFromU8(whole.subarray(4, end)), (_, value: Partial<Stowed> | null) => {
    // A designer's field may have any name, but is never a list.
    if (!Array.isArray(value?.$array)) return value;
    const [name, start, length, stride] = value.$array;
    const key = value.$array.join();
    if (!arrays.has(key))
      arrays.set(key, new ARRAYS[name](sumsOf(whole.subarray(end + start, end + start + length), stride).buffer));
    return arrays.get(key);
  }) as Content;
}
