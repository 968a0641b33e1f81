const BATCH = 256;
const encoder = new TextEncoder();

/** A list that becomes the bytes of its JSON as it grows. As objects and then as one text, a large level's nodes take several times the memory. */
export class JsonList {
  private count = 0;
  private readonly latest: object[] = [];
  private readonly written: Uint8Array[] = [];

  constructor(private readonly name: string) {}

  /** Returns its index. It must not change after this. */
  add(entry: object): number {
    if (this.latest.length === BATCH) this.write('');
    this.latest.push(entry);
    return this.count++;
  }

  /** As a field that others follow. */
  finish(): Uint8Array[] {
    this.write('],');
    return this.written;
  }

  private write(end: string): void {
    const start = this.written.length === 0 ? `"${this.name}":[` : ',';
    this.written.push(encoder.encode(start + JSON.stringify(this.latest.splice(0)).slice(1, -1) + end));
  }
}
