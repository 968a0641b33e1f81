/** A sketch that is sound, but would make more land than can be held. */
export class TooLargeError extends Error {
  constructor(
    readonly field: 'bubbles' | 'routes' | 'strokes',
    message: string,
  ) {
    super(message);
  }
}
