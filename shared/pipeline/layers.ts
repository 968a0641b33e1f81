declare const holds: unique symbol;

/** Names something that operators make besides the graph, and gives its type. It is declared beside what it holds. */
export interface Layer<Value = unknown> {
  /** For messages, after "the": `grounds`. */
  readonly name: string;
  readonly [holds]?: Value;
}

export const defineLayer = <Value>(name: string): Layer<Value> => ({ name });

export type LayerValues<Tokens> = {
  [Key in keyof Tokens]: Tokens[Key] extends Layer<infer Value> ? Value : never;
};

export type LayerEntry = readonly [layer: Layer, value: unknown];

/** What there is as of one step. A value is never changed: a later step replaces it. */
export class Layers {
  constructor(private readonly values: ReadonlyMap<Layer, unknown> = new Map()) {}

  get<Value>(layer: Layer<Value>): Value | undefined {
    // A value only ever arrives under the token that declares its type.
    return this.values.get(layer) as Value | undefined;
  }

  /** For a caller that cannot do without it. */
  need<Value>(layer: Layer<Value>): Value {
    const value = this.get(layer);
    if (value === undefined) throw new Error(`This world has no ${layer.name}.`);
    return value;
  }

  /** Several at once, or nothing unless all are there. */
  all<Tokens extends Record<string, Layer>>(tokens: Tokens): LayerValues<Tokens> | undefined {
    const entries = Object.entries(tokens).map(([key, layer]) => [key, this.get(layer)]);
    return entries.every(([, value]) => value !== undefined) ? Object.fromEntries(entries) : undefined;
  }

  with(entries: readonly LayerEntry[]): Layers {
    return entries.length > 0 ? new Layers(new Map([...this.values, ...entries])) : this;
  }
}
