import { Globe, Layers } from 'lucide-react';
import { useDeferredValue, type ReactElement } from 'react';
import { elementId, kindOf, type ElementKind } from '../../../shared/graph';
import { isPlacedKind, nameOfRecord } from '../../../shared/project';
import { MANY_BUBBLES } from '../../canvas/layout/sketchElements';
import { hasOwnSeed } from '../../commands/worldCommands';
import { lookOfLevel, tint } from '../../elements/appearance';
import { elementsById, isDerived, localIdsOf } from '../../elements/names';
import { routeOfGate } from '../../elements/things';
import { useDescriptions } from '../../elements/useDescriptions';
import { isGrown } from '../../store/growthStore';
import { useProjectStore } from '../../store/projectStore';
import { useSelectionStore } from '../../store/selectionStore';
import { useTileStore } from '../../store/tileStore';
import { useWorldStore } from '../../store/worldStore';
import { CommandButton } from '../../ui/CommandButton';
import { Section } from '../../ui/Section';
import { StickyNoteFields } from './boardFields';
import { DerivedFields } from './derived/DerivedFields';
import { Lineage } from './derived/Lineage';
import { TileStory } from './derived/TileStory';
import { ProjectFields } from './ProjectFields';
import { AnnotationFields } from './sketch/AnnotationFields';
import { BubbleFields } from './sketch/BubbleFields';
import { EdgeFields } from './sketch/EdgeFields';
import { GrownFields } from './sketch/growthFields';
import { ItemFields, PondFields, SightlineFields, ZoneFields } from './sketch/otherFields';
import { RouteFields } from './sketch/RouteFields';
import { ThingFields } from './things/ThingFields';
import './inspector.css';

interface SelectionProps {
  selected: ReadonlySet<string>;
}

function Heading({ selected }: SelectionProps): ReactElement {
  const [first] = selected;
  const only = useDescriptions().get(first);
  const inner = useProjectStore(({ campaign, level }) => campaign.levels.find(({ id }) => id === level));
  const whole = inner ? { name: nameOfRecord(inner), ...lookOfLevel(inner) } : { name: 'Project', icon: Globe };
  const several = selected.size === 0 ? whole : { name: `${selected.size} selected`, icon: Layers };
  const { name, icon: Icon, color } = selected.size === 1 && only ? only : { ...several, color: 'var(--text-muted)' };
  return (
    <header className="pane-bar" style={tint(color)}>
      <Icon className="tinted" />
      <h2 className="ellipsis" title={name}>
        {name}
      </h2>
      {[...selected].some((element) => !isDerived(element) && !isGrown(element)) && <CommandButton id="edit.delete" />}
    </header>
  );
}

function SketchFields({ selected }: SelectionProps): ReactElement {
  const project = useProjectStore((state) => state.project);
  const chosen = <Element extends { id: string }>(kind: ElementKind, list: readonly Element[]): Element[] => {
    const ids = new Set(localIdsOf(kind, selected));
    return ids.size === 0 ? [] : list.filter(({ id }) => ids.has(id));
  };
  // A gate is its route's lock.
  const gated = new Set([...selected].map(routeOfGate));
  const routes = project.routes.filter(({ id }) => [selected, gated].some((set) => set.has(elementId('route', id))));
  const bubbles = chosen('bubble', project.bubbles);
  const [zones, items] = [chosen('zone', project.zones), chosen('item', project.items)];
  const [sightlines, notes] = [chosen('sightline', project.sightlines), chosen('stickyNote', project.stickyNotes)];
  const ponds = chosen('stroke', project.strokes);
  return (
    <>
      {bubbles.length > 0 && <BubbleFields bubbles={bubbles} />}
      {routes.length > 0 && <RouteFields routes={routes} />}
      {sightlines.length > 0 && <SightlineFields sightlines={sightlines} />}
      {zones.length > 0 && <ZoneFields zones={zones} />}
      {zones.length > 0 && <AnnotationFields list="zones" elements={zones} />}
      {notes.length > 0 && <StickyNoteFields notes={notes} />}
      {ponds.length > 0 && <PondFields strokes={ponds} />}
      {items.length > 0 && <ItemFields items={items} />}
    </>
  );
}

function WorldFields({ selected }: SelectionProps): ReactElement | ReactElement[] {
  const graph = useWorldStore(({ frame }) => frame?.graph);
  const wanted = [...selected].filter(isDerived);
  const found = wanted.toSorted().flatMap((id) => (graph && elementsById(graph).get(id)) ?? []);
  if (wanted.length > 0 && found.length === 0)
    return <p className="empty">The world has no such {kindOf(wanted[0])} at this step.</p>;
  return [...new Set(found.map(({ type }) => type))].map((type) => (
    <DerivedFields key={type} elements={found.filter((element) => element.type === type)} />
  ));
}

function Chance(): ReactElement {
  return (
    <Section title="Chance">
      <div className="buttons">
        <CommandButton id="world.pin" text="Pin" />
        <CommandButton id="world.rerollSelection" text="Reroll" />
        <CommandButton id="world.rerollRest" text="Pin this, reroll the rest" />
      </div>
    </Section>
  );
}

export function Inspector(): ReactElement {
  const latest = useSelectionStore((state) => state.selected);
  const deferred = useDeferredValue(latest);
  // A drag begins by selecting, and among many bubbles that frame has enough to do.
  const isLarge = useProjectStore(({ project }) => project.bubbles.length > MANY_BUBBLES);
  const selected = isLarge && localIdsOf('bubble', latest).length > 0 ? deferred : latest;
  const elements = [...selected];
  const tile = useTileStore(({ place }) => place);
  return (
    <aside className="pane inspector" aria-label="Inspector">
      <Heading selected={selected} />
      {/* The key drops whatever was half typed for another selection. An item's id changes as it is typed. */}
      <div key={elements.filter((element) => kindOf(element) !== 'item').join()} className="scroll">
        {elements.length === 0 && <ProjectFields />}
        <ThingFields selected={selected} />
        <SketchFields selected={selected} />
        <GrownFields selected={selected} />
        <WorldFields selected={selected} />
        <EdgeFields selected={new Set(elements.filter(isDerived))} />
        {elements.some(hasOwnSeed) && <Chance />}
        {tile && !elements.some((element) => isPlacedKind(kindOf(element))) && <TileStory place={tile} />}
        {elements.length === 1 && <Lineage element={elements[0]} />}
      </div>
    </aside>
  );
}
