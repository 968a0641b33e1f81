import { useState, type ReactElement } from 'react';
import { marksIn, type Diagram, type Legend } from '../../shared/formats';
import { itemIdFor, nameOfRecord } from '../../shared/project';
import { BUBBLE_KINDS } from '../../shared/vocabulary';
import { titleCase } from '../elements/names';
import { Select, type Option } from '../ui/controls';

type List = 'bubbles' | 'routes';
type Meaning = Legend[List][number];
type Mark = { list: List; mark: string; count: number };
/** A meaning, and the new item that it needs. */
type LegendOption = { meaning: Partial<Meaning>; item?: Legend['items'][number] };

/** A legend of no more rows than this is shown whole. */
const FEW_MARKS = 6;

/** The marks of some labels, the commonest first, each with its count. */
function marksOf(labelled: readonly { label: string }[]): [mark: string, count: number][] {
  const counts = new Map<string, number>();
  for (const mark of labelled.flatMap(({ label }) => marksIn(label))) counts.set(mark, (counts.get(mark) ?? 0) + 1);
  return [...counts].sort(([, few], [, many]) => many - few);
}

function choicesFor(list: List, mark: string, { items }: Legend): Option<LegendOption>[] {
  const choice = (
    label: string,
    meaning: LegendOption['meaning'],
    item?: LegendOption['item'],
  ): Option<LegendOption> => ({
    label,
    value: { meaning, item },
  });
  if (list === 'routes') {
    const sorts = (['sightline', 'secret', 'challenge', 'shortcut'] as const).map((is) =>
      choice(titleCase(is), { is }),
    );
    return [...items.map((item) => choice(`Needs ${nameOfRecord(item)}`, { requires: item.id })), ...sorts];
  }
  const id = itemIdFor(mark, items);
  return [
    ...BUBBLE_KINDS.filter((kind) => kind !== 'place').map((kind) => choice(titleCase(kind), { kind })),
    ...items.map((item) => choice(`Holds ${nameOfRecord(item)}`, { grants: item.id })),
    choice('Holds a new small key', { grants: id }, { id, label: mark, consumable: true }),
    choice('Holds a new item', { grants: id }, { id, label: mark, consumable: false }),
  ];
}

/** A start or a goal outranks whatever else a label says. */
const isEnd = (meaning: Meaning): number => Number('kind' in meaning && ['start', 'goal'].includes(meaning.kind ?? ''));

interface LegendFieldsProps {
  diagram: Diagram;
  legend: Legend;
  onChange: (legend: Legend) => void;
}

export function LegendFields({ diagram, legend, onChange }: LegendFieldsProps): ReactElement {
  const [isUnfolded, setUnfolded] = useState(false);
  const lists = { bubbles: marksOf(diagram.nodes), routes: marksOf(diagram.edges) };
  const marks = (['bubbles', 'routes'] as const).flatMap((list) =>
    lists[list].map(([mark, count]) => ({ list, mark, count })),
  );
  // A label that occurs once is seldom more than a name.
  const rare = marks.length > FEW_MARKS ? marks.filter(({ count }) => count === 1) : [];
  const hasMeaning = ({ list, mark }: Mark): boolean => legend[list].some((each) => each.mark === mark);
  const folded = rare.filter((each) => !hasMeaning(each));
  const rowOf = ({ list, mark, count }: Mark): ReactElement => {
    const all: readonly Meaning[] = legend[list];
    const own = all.find((each) => each.mark === mark);
    const choices = choicesFor(list, mark, legend);
    const fits = ({ value }: Option<LegendOption>): boolean =>
      !value.item &&
      Object.entries(value.meaning).every(([field, wanted]) => own && Reflect.get(own, field) === wanted);
    const choose = (choice: LegendOption | undefined): void => {
      const meanings = [...all.filter((each) => each !== own), ...(choice ? [{ mark, ...choice.meaning }] : [])];
      const items = choice?.item ? [...legend.items, choice.item] : legend.items;
      onChange({ ...legend, items, [list]: meanings.sort((one, other) => isEnd(other) - isEnd(one)) });
    };
    const noun = list === 'bubbles' ? 'node' : 'edge';
    return (
      <div key={`${list} ${mark}`} className="mark">
        <span className="ellipsis" title={mark}>
          {mark}
        </span>
        <span className="note">
          {count} {count === 1 ? noun : `${noun}s`}
        </span>
        <Select
          label={`${mark} on ${noun}s`}
          value={choices.findLast(fits)?.value}
          options={[{ value: undefined, label: 'Just a label' }, ...choices]}
          onChange={choose}
        />
      </div>
    );
  };
  return (
    <>
      {marks.filter((each) => !rare.includes(each)).map(rowOf)}
      {rare.length > 0 && (
        <div className="row">
          <span className="note ellipsis">Labels that occur once</span>
          <button
            className="button"
            aria-expanded={isUnfolded}
            disabled={folded.length === 0}
            onClick={() => setUnfolded(!isUnfolded)}
          >
            {isUnfolded ? 'Show fewer' : `Show ${folded.length} more`}
          </button>
        </div>
      )}
      {(isUnfolded ? rare : rare.filter(hasMeaning)).map(rowOf)}
    </>
  );
}
