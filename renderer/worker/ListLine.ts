import type { ParcelSender } from './ParcelSender';

/** For each item of a list, its place in the list before, or `FRESH` if it is the next that came in a parcel. */
export type PackedList = Int32Array;

const FRESH = -1;

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** Most of what is compared is these, so it goes a word at a time, in a loop that only ever sees one type. */
function hasSameWords(one: Float32Array | Int32Array, other: Float32Array | Int32Array): boolean {
  if (one.length !== other.length) return false;
  const [words, others] = [one, other].map(
    ({ buffer, byteOffset, length }) => new Int32Array(buffer, byteOffset, length),
  );
  for (let at = 0; at < words.length; at++) if (words[at] !== others[at]) return false;
  return true;
}

const isList = (value: unknown): value is ArrayLike<unknown> => Array.isArray(value) || ArrayBuffer.isView(value);
const isWords = (value: unknown): value is Float32Array | Int32Array =>
  value instanceof Float32Array || value instanceof Int32Array;

/** For plain data: records, arrays and typed arrays. */
function isSameData(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isRecord(one) || !isRecord(other)) return false;
  if (isWords(one) && isWords(other)) return hasSameWords(one, other);
  if (isList(one) && isList(other)) {
    if (one.length !== other.length) return false;
    for (let at = 0; at < one.length; at++) if (one[at] !== other[at] && !isSameData(one[at], other[at])) return false;
    return true;
  }
  if (isList(one) || isList(other)) return false;
  for (const field in one) if (!isSameData(one[field], other[field])) return false;
  for (const field in other) if (!(field in one)) return false;
  return true;
}

/**
 * One end of the line that carries one list again and again. Each end remembers the last, so only what has changed is
 * sent, and on the page what has not keeps its identity. Every packed list must be unpacked, in order.
 */
export class ListLine<Item> {
  private held: readonly Item[] = [];

  /** `keyOf` says where to look for an item's like. Items that share a key are only sent more often. */
  constructor(
    private readonly courier: ParcelSender,
    private readonly keyOf: (item: Item) => string,
    private readonly isSame: (one: Item, other: Item) => boolean = isSameData,
  ) {}

  pack(items: readonly Item[]): PackedList {
    const { held, keyOf, isSame } = this;
    let places: Map<string, number> | undefined;
    let next = 0;
    this.held = items;
    return new Int32Array(items.length).map((_, at) => {
      const item = items[at];
      if (next < held.length && isSame(item, held[next])) return next++;
      const place = (places ??= new Map(held.map((each, its) => [keyOf(each), its]))).get(keyOf(item));
      if (place !== undefined) next = place + 1;
      if (place !== undefined && isSame(item, held[place])) return place;
      this.courier.put(item);
      return FRESH;
    });
  }

  /** A list in which nothing has changed keeps its identity too. */
  unpack(packed: PackedList): readonly Item[] {
    if (packed.length === this.held.length && packed.every((place, at) => place === at)) return this.held;
    const items = Array.from(packed, (place) => (place === FRESH ? (this.courier.take() as Item) : this.held[place]));
    return (this.held = items);
  }
}
