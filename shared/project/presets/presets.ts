import type { z } from 'zod';
import { lazy } from '../../cache/remembered';
import { canonicalJson, isRecord } from '../records/schemaWalk';

export type Preset<Values = object> = Values & { id: string };

/** An object holds only the fields that differ. A list is always whole. */
type Changes<Values> = Values extends readonly unknown[]
  ? Values
  : Values extends object
    ? { [Field in keyof Values]?: Changes<Values[Field]> }
    : Values;

/** A preset as it is written: what differs from its base. */
export type SavedPreset<Values = object> = Changes<Values> & Head;

interface Head {
  id: string;
  /** Without one, it is based on the built-in of its own id, or else on the usual one. */
  base?: string;
}

function changed(whole: unknown, changes: unknown): unknown {
  if (!isRecord(whole) || !isRecord(changes)) return changes === undefined ? whole : changes;
  const fields = Object.keys({ ...whole, ...changes });
  return Object.fromEntries(fields.map((field) => [field, changed(whole[field], changes[field])]));
}

/** Nothing if they are alike. */
function changesBetween(from: unknown, to: unknown): unknown {
  if (canonicalJson(from) === canonicalJson(to)) return undefined;
  if (!isRecord(from) || !isRecord(to)) return to;
  const changes = Object.entries(to).map(([field, value]) => [field, changesBetween(from[field], value)]);
  return Object.fromEntries(changes.filter(([, change]) => change !== undefined));
}

/** All the presets of one kind, each made whole: the built-in ones, of which the first is the usual one, and then the others. */
export class Presets<Values extends object = object> {
  readonly ids: string[];
  readonly all: Preset<Values>[];

  constructor(
    private readonly builtIn: readonly Preset<Values>[],
    private readonly saved: readonly Head[],
  ) {
    this.ids = [...new Set([...builtIn, ...saved].map(({ id }) => id))];
    this.all = this.ids.map((id) => this.resolve(id));
  }

  find(id: string | undefined): Preset<Values> | undefined {
    return this.all.find((each) => each.id === id);
  }

  /** The first of these that there is, or else the usual one. */
  get(...ids: (string | undefined)[]): Preset<Values> {
    return this.find(ids.find((id) => this.find(id))) ?? this.all[0];
  }

  isBuiltIn(id: string): boolean {
    return this.builtIn.some((each) => each.id === id);
  }

  /** The preset's id, its base's, and so on, for as long as there are such presets and none comes twice. */
  lineOf(id: string): string[] {
    const line = new Set([id]);
    for (const each of line) {
      const { base } = this.saved.find((record) => record.id === each) ?? {};
      if (base !== undefined && this.ids.includes(base)) line.add(base);
    }
    return [...line];
  }

  /** The shortest record that gives these values. */
  recordOf({ id, base }: Head, values: Values): SavedPreset {
    const from = (base === id ? undefined : this.find(base)) ?? this.originOf(id);
    const changes = changesBetween({ ...from, id }, { ...values, id }) ?? {};
    return { id, ...(base !== undefined && { base }), ...changes };
  }

  private originOf(id: string): Preset<Values> {
    return this.builtIn.find((each) => each.id === id) ?? this.builtIn[0];
  }

  private resolve(id: string): Preset<Values> {
    const line = this.lineOf(id);
    const records = line.flatMap((each) => this.saved.filter((record) => record.id === each));
    return records.reduceRight(
      (whole, { base: _, ...changes }) => changed(whole, changes) as Preset<Values>,
      this.originOf(line[line.length - 1]),
    );
  }
}

interface About<Schema> {
  /** What one is called. Its plural adds an s. */
  noun: string;
  /** The attribute of an element, or the field of a zone or a project, that names one. */
  attribute: string;
  /** Of a whole one. Only within a list may a field be left out, and `null` stands for none. */
  schema: Schema;
}

export interface PresetKind<Schema extends z.ZodObject = z.ZodObject> extends About<Schema> {
  readonly builtIn: Preset<z.output<Schema>>[];
}

/** The built-in presets are written as a project's are, but that the first, which is the usual one, is whole. */
export function definePresets<Schema extends z.ZodObject>(
  about: About<Schema>,
  [usual, ...others]: NoInfer<[Preset<z.input<Schema>>, ...SavedPreset<z.input<Schema>>[]]>,
): PresetKind<Schema> {
  // Checking every kind as the engine loads would hold up the page.
  const builtIn = lazy(() =>
    new Presets<object>([usual], others).all.map((each) => ({
      ...about.schema.parse(each, { jitless: true }),
      id: each.id,
    })),
  );
  return {
    ...about,
    get builtIn() {
      return builtIn();
    },
  };
}
