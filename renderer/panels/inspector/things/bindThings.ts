import { changeThings, type Placed, type PlacedChanges, type Taken } from '../../../../shared/project';
import { sharedValue, type Binding } from '../fields';

/** Binds a control to some things, of which the generated ones become the designer's as it is changed. */
export function bindThings<Value>(
  taken: readonly Taken[],
  valueOf: (record: Placed) => Value,
  changesFor: (value: Value, record: Placed) => PlacedChanges,
): Binding<Value> {
  return {
    value: sharedValue(taken.map(({ record }) => valueOf(record))),
    editFor: (value) => changeThings(taken, (record) => changesFor(value, record)),
  };
}
