/** Input that cannot be used. Its message names the file, the place in it and the cause. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    readonly fileName: string,
    /** `line 3, column 7` or `routes[3].to`; empty when the fault lies with the whole file. */
    readonly place: string,
    readonly reason: string,
  ) {
    super(`${fileName}${place && `, ${place}`}: ${reason}`);
  }
}
