import type { ReactElement } from 'react';
import { COUNT_RANGE, type Bounds, type Edit } from '../../shared/project';
import { NumberField } from '../panels/inspector/fields';

interface BoundsFieldsProps {
  bounds: Bounds;
  /** What is counted, and where. */
  hint: string;
  editFor: (bounds: Bounds) => Edit;
}

export function BoundsFields({ bounds: { least, most }, hint, editFor }: BoundsFieldsProps): ReactElement {
  const fields = [
    { bound: 'least', value: least, range: { ...COUNT_RANGE, most: most ?? COUNT_RANGE.most } },
    { bound: 'most', value: most, range: { ...COUNT_RANGE, least: least ?? COUNT_RANGE.least } },
  ].map(({ bound, value, range }) => (
    <NumberField
      key={bound}
      name={`At ${bound}`}
      placeholder="Any"
      whole
      {...{ value, range }}
      editFor={(count) => editFor({ least, most, [bound]: count })}
      editForNone={editFor({ least, most, [bound]: undefined })}
    />
  ));
  return (
    <>
      {fields}
      <p className="explanation">{hint}.</p>
    </>
  );
}
