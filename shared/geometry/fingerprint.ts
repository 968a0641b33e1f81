import { hashText } from './hash';

const float = new Float64Array(1);
const floatWords = new Int32Array(float.buffer);

/** A 64-bit running hash of plain data, for telling whether a cached result still holds. */
class Fingerprint {
  low = 0x243f6a88;
  high = 0x13198a2e;

  addWord(word: number): void {
    this.low = Math.imul(this.low ^ word, 0x2c1b3c6d);
    this.low ^= this.low >>> 15;
    this.high = Math.imul(this.high + word + this.low, 0x297a2d39);
    this.high ^= this.high >>> 13;
  }

  addNumber(value: number): void {
    float[0] = value;
    this.addWord(floatWords[0]);
    this.addWord(floatWords[1]);
  }

  add(value: unknown): void {
    if (typeof value === 'number') this.addNumber(value);
    else if (typeof value === 'string') this.addWord(hashText(value, this.high));
    else if (typeof value !== 'object' || value === null) this.addWord(value === undefined ? 2 : Number(value));
    else if (value instanceof Float32Array) this.addWords(new Int32Array(value.buffer, value.byteOffset, value.length));
    else if (value instanceof Int32Array || value instanceof Uint32Array || value instanceof Uint8Array) {
      this.addWords(value);
    } else {
      const members: unknown[] = Array.isArray(value) ? value : Object.values(value);
      for (const member of members) this.add(member);
      this.addWord(~members.length);
    }
  }

  private addWords(words: ArrayLike<number>): void {
    for (let at = 0; at < words.length; at++) this.addWord(words[at]);
  }
}

/** A key for numbers, text, typed arrays, and lists and records of them. A record's field names do not count. */
export function fingerprint(...values: readonly unknown[]): string {
  const print = new Fingerprint();
  print.add(values);
  return `${(print.low >>> 0).toString(36)}-${(print.high >>> 0).toString(36)}`;
}
