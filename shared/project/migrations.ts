type Data = Record<string, unknown>;

/** By the version that it reads: what turns a file into the next version. Each needs a fixture in `tests/fixtures/`. */
export type Migrations = Readonly<Partial<Record<number, (data: Data) => Data>>>;

export const MIGRATIONS: Migrations = {};

export function migrated(data: Data, migrations = MIGRATIONS): Data {
  const { version } = data;
  if (typeof version !== 'number') return data;
  const migrate = migrations[version];
  return migrate ? migrated({ ...migrate(data), version: version + 1 }, migrations) : data;
}
