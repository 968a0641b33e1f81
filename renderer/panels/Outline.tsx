import { Plus, Trash2 } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { nameOfStorey } from '../../shared/drawing';
import { storeysOfSketch } from '../../shared/flow';
import { itemsMentionedIn } from '../../shared/grammar';
import { elementId, grouped, localIdOf, type ElementKind } from '../../shared/graph';
import { isGateRecord, placedById, type Project } from '../../shared/project';
import { describeElements } from '../elements/names';
import { isGrown, useGrowthStore } from '../store/growthStore';
import { useSettledProject } from '../store/useSettledProject';
import { CommandButton } from '../ui/CommandButton';
import { ElementRow } from '../ui/ElementRow';
import { LongList } from '../ui/LongList';
import { FoldedSection, Section } from '../ui/Section';
import { LevelTree } from './LevelTree';

const noteOn = (storey: number | undefined): string | undefined =>
  storey ? nameOfStorey(storey).toLowerCase() : undefined;

/** The routes are the sketch's own, since one that growth has replaced can still be edited. */
function contentsOf(sketch: Project, whole: Project): ReactElement {
  const row = (from: Project, element: string, depth = 0, note?: string): ReactElement[] => {
    const description = describeElements(from).get(element);
    const remark = isGrown(element) ? 'grown' : note;
    return description
      ? [<ElementRow key={element} element={element} depth={depth} note={remark} {...description} />]
      : [];
  };
  const listOf = (from: Project, kind: ElementKind, records: readonly { id: string }[]): ReactElement => (
    <LongList rows={records.flatMap(({ id }) => row(from, elementId(kind, id)))} />
  );

  // A room that grew from a placeholder is listed under it, unless it has gone to another zone.
  const within = useGrowthStore.getState().grown?.within;
  const zoneOf = new Map(whole.bubbles.map(({ id, zone }) => [elementId('bubble', id), zone]));
  const bubblesUnder = new Map<string | undefined, string[]>();
  for (const [bubble, zone] of zoneOf) {
    const placeholder = within?.get(bubble) ?? '';
    const isBesideIt = zoneOf.has(placeholder) && zoneOf.get(placeholder) === zone;
    const holder = isBesideIt ? placeholder : zone && elementId('zone', zone);
    (bubblesUnder.get(holder) ?? bubblesUnder.set(holder, []).get(holder))?.push(bubble);
  }
  const belongings = grouped(
    [...placedById(whole)].map(([element, { id, bubble = '' }]) => {
      const owner = elementId('bubble', bubble);
      if (isGateRecord({ id })) return ['gates', element] as const;
      return [zoneOf.has(owner) ? owner : undefined, element] as const;
    }),
  );
  const thingsOf = (owner: string | undefined, depth: number): ReactElement[] =>
    (belongings.get(owner) ?? []).flatMap((element) => row(whole, element, depth));
  const deleted = sketch.overrides.flatMap(({ target, removed }) =>
    removed ? (
      <ElementRow key={target} element={target} name={localIdOf(target)} icon={Trash2} color="var(--text-muted)" />
    ) : (
      []
    ),
  );
  const bubblesIn = (holder: string | undefined, depth: number): ReactElement[] =>
    (bubblesUnder.get(holder) ?? []).flatMap((bubble) => [
      ...row(whole, bubble, depth, noteOn(storeysOfSketch(whole).get(localIdOf(bubble)))),
      ...thingsOf(bubble, depth + 1),
      ...bubblesIn(bubble, depth + 1),
    ]);
  const [here, anywhere] = [[], whole.levels].map((levels) => itemsMentionedIn({ ...whole, items: [], levels }));
  const elsewhere = whole.items.filter(({ id }) => anywhere.has(id) && !here.has(id));
  const placesIn = (zone: string | undefined, depth: number): ReactElement[] => [
    ...whole.zones
      .filter(({ parent }) => parent === zone)
      .flatMap(({ id, open }) => [
        ...row(whole, elementId('zone', id), depth, open ? 'open' : undefined),
        ...placesIn(id, depth + 1),
      ]),
    ...bubblesIn(zone && elementId('zone', zone), depth),
  ];
  return (
    <>
      <Section title="Places" aside={<CommandButton id="sketch.addZone" />}>
        <LongList rows={placesIn(undefined, 0)} />
      </Section>
      <Section title="Items" aside={<CommandButton id="sketch.addItem" icon={Plus} />}>
        {listOf(
          whole,
          'item',
          whole.items.filter((item) => !elsewhere.includes(item)),
        )}
      </Section>
      {elsewhere.length > 0 && (
        <FoldedSection title="Items of other levels">{listOf(whole, 'item', elsewhere)}</FoldedSection>
      )}
      {belongings.has(undefined) && (
        <Section title="Fixed to the world">
          <LongList rows={thingsOf(undefined, 0)} />
        </Section>
      )}
      {belongings.has('gates') && (
        <Section title="Gates and doors">
          <LongList rows={thingsOf('gates', 0)} />
        </Section>
      )}
      {deleted.length > 0 && (
        <Section title="Deleted by hand">
          <LongList rows={deleted} />
        </Section>
      )}
      {sketch.routes.length > 0 && <Section title="Routes">{listOf(sketch, 'route', sketch.routes)}</Section>}
      {sketch.sightlines.length > 0 && (
        <Section title="Sightlines">{listOf(sketch, 'sightline', sketch.sightlines)}</Section>
      )}
      {sketch.stickyNotes.length > 0 && (
        <Section title="Sticky notes">{listOf(sketch, 'stickyNote', sketch.stickyNotes)}</Section>
      )}
    </>
  );
}

export function Outline(): ReactElement {
  const [sketch, whole] = [useSettledProject(), useSettledProject('whole')];
  const contents = useMemo(() => contentsOf(sketch, whole), [sketch, whole]);
  return (
    <>
      <LevelTree />
      {contents}
    </>
  );
}
