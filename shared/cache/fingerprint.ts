import { hashText } from '../geometry/hash';
import { remembered } from './remembered';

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
    else if (Array.isArray(value)) {
      // Reading by index here would make V8 box the numbers of a list, and slow all else that reads it.
      for (const each of value) this.add(each);
      this.addWord(~value.length);
    } else if (ArrayBuffer.isView(value)) this.addBytes(value);
    else if (value instanceof Map || value instanceof Set) this.add([...value]);
    else if ('assetKey' in value) this.add(value.assetKey);
    else {
      let count = 0;
      for (const name in value) {
        this.add((value as Record<string, unknown>)[name]);
        count++;
      }
      this.addWord(~count);
    }
  }

  private addBytes({ buffer, byteOffset, byteLength }: ArrayBufferView): void {
    const words =
      (byteOffset | byteLength) % 4 === 0
        ? new Int32Array(buffer, byteOffset, byteLength / 4)
        : new Int32Array(new Uint8Array(buffer, byteOffset, byteLength));
    for (let at = 0; at < words.length; at++) this.addWord(words[at]);
    this.addWord(~byteLength);
  }
}

/** A key for numbers, text, typed arrays, and lists, maps, sets and records of them. A record's field names do not count, and its `assetKey` stands for all of it. */
export function fingerprint(...values: readonly unknown[]): string {
  const print = new Fingerprint();
  print.add(values);
  return `${print.low.toString(36)}.${print.high.toString(36)}`;
}

/** For a record that many keys are made of, and that is never changed. */
export const keyOfRecord = remembered((record: object) => fingerprint(record));
