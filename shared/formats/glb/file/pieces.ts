type Values = Float32Array | Uint8Array | Uint16Array | Uint32Array;

interface KindOf<Own extends Values> {
  new (buffer: ArrayBuffer, byteOffset: number, length: number): Own;
  name: string;
  BYTES_PER_ELEMENT: number;
}

/** Values that are worked out only once there is room for them, so that a large level's are not held twice. */
export interface FilePiece<Own extends Values = Values> {
  Kind: KindOf<Own>;
  length: number;
  fill(into: Own): void;
}

const PART_BYTES = 1 << 22;

export const later = <Own extends Values>(Kind: KindOf<Own>, length: number, fill: (into: Own) => void): FilePiece => ({
  Kind,
  length,
  fill,
});

export const given = (values: Values): FilePiece =>
  later(values.constructor as KindOf<Values>, values.length, (into) => into.set(values));

export const aligned = (byteLength: number): number => 4 * Math.ceil(byteLength / 4);

export const byteLengthOf = ({ Kind, length }: FilePiece): number => length * Kind.BYTES_PER_ELEMENT;

/** Each starts at a whole word. */
export function joinedPieces(pieces: readonly FilePiece[]): Uint8Array {
  const bytes = new Uint8Array(pieces.reduce((sum, piece) => sum + aligned(byteLengthOf(piece)), 0));
  let at = 0;
  for (const piece of pieces) {
    piece.fill(new piece.Kind(bytes.buffer, at, piece.length));
    at += aligned(byteLengthOf(piece));
  }
  return bytes;
}

/** The same bytes, a few million at a time. */
export function* piecesInParts(pieces: readonly FilePiece[]): Generator<Uint8Array> {
  for (let first = 0, end = 0; first < pieces.length; first = end) {
    for (let bytes = 0; bytes < PART_BYTES && end < pieces.length; end++) bytes += byteLengthOf(pieces[end]);
    yield joinedPieces(pieces.slice(first, end));
  }
}
