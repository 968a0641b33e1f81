/** Some of the items that the next list will need. Each is read by the page in a task of its own. */
export type Parcel = unknown[];

/** The page reads this much in about 5 ms. */
const PARCEL_BYTES = 2e6;
/** Reading one field takes about as long as copying this much. */
const BYTES_PER_FIELD = 300;

function weightOf(value: unknown): number {
  if (ArrayBuffer.isView(value)) return BYTES_PER_FIELD + value.byteLength;
  let bytes = BYTES_PER_FIELD;
  if (typeof value === 'object' && value) for (const member of Object.values(value)) bytes += weightOf(member);
  return bytes;
}

/** Carries the items of lists from the worker to the page, in order, in parcels that are quick to read. */
export class ParcelSender {
  private waiting: Parcel = [];
  private bytes = 0;
  private taken = 0;

  constructor(private readonly send: (parcel: Parcel) => void) {}

  put(item: unknown): void {
    this.waiting.push(item);
    this.bytes += weightOf(item);
    if (this.bytes > PARCEL_BYTES) this.flush();
  }

  flush(): void {
    if (this.waiting.length > 0) this.send(this.waiting);
    [this.waiting, this.bytes] = [[], 0];
  }

  receive(parcel: Parcel): void {
    for (const item of parcel) this.waiting.push(item);
  }

  take(): unknown {
    if (this.taken >= this.waiting.length) throw new Error('A part of the world was never received.');
    const item = this.waiting[this.taken++];
    if (this.taken === this.waiting.length) [this.waiting, this.taken] = [[], 0];
    return item;
  }
}
