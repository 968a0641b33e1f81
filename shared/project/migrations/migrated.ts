import { withPiecesAsTypes } from './piecesAsTypes';
import { withRecipesAsChanges } from './recipesAsChanges';

/** By the version that it reads: what turns a file into the next version. Each needs a fixture in `tests/fixtures/`. */
export type Migrations = Readonly<Partial<Record<number, (data: Record<string, unknown>) => Record<string, unknown>>>>;

const MIGRATIONS: Migrations = { 1: (data) => withRecipesAsChanges(withPiecesAsTypes(data)) };

export function migrated(data: Record<string, unknown>, migrations = MIGRATIONS): Record<string, unknown> {
  const { version } = data;
  if (typeof version !== 'number') return data;
  const migrate = migrations[version];
  return migrate ? migrated({ ...migrate(data), version: version + 1 }, migrations) : data;
}
