import type { ReactElement } from 'react';
import { reveal } from '../../elements/reveal';
import { highlight } from '../../store/selectionStore';

interface FindingRowProps {
  name: string;
  note?: string;
  elements: readonly string[];
}

/** A line of a list that lights its elements when pointed at, and selects them when clicked. */
export function FindingRow({ name, note, elements }: FindingRowProps): ReactElement {
  return (
    <button
      className="row wrapping"
      onClick={() => reveal(elements)}
      onPointerEnter={() => highlight(elements)}
      onPointerLeave={() => highlight([])}
    >
      <span>{name}</span>
      {note && <span className="note">{note}</span>}
    </button>
  );
}

export function FindingList({ title, rows }: { title: string; rows: readonly FindingRowProps[] }): ReactElement {
  return (
    <section className="column" aria-label={title}>
      <h3>
        {title} <span className="note">{rows.length}</span>
      </h3>
      {rows.map((row, at) => (
        <FindingRow key={at} {...row} />
      ))}
      {rows.length === 0 && <p className="row note">None</p>}
    </section>
  );
}
