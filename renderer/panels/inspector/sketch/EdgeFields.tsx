import type { ReactElement } from 'react';
import { grouped, type GraphNode } from '../../../../shared/graph';
import { chooseAttribute, chosenAttribute, together } from '../../../../shared/project';
import { ELEMENT, STRETCH } from '../../../../shared/vocabulary';
import { elementsById, titleCase } from '../../../elements/names';
import { useProjectStore } from '../../../store/projectStore';
import { useWorldStore } from '../../../store/worldStore';
import { MIXED } from '../../../ui/controls';
import { FoldedSection } from '../../../ui/Section';
import { sharedValue } from '../fields';
import { PresetField } from '../PresetField';

interface EdgeFieldProps {
  name: string;
  stretches: readonly GraphNode[];
}

function EdgeField({ name, stretches }: EdgeFieldProps): ReactElement {
  const slots = stretches.map(({ id }) => ({ target: id, stage: 'edges', attribute: 'edge' }));
  const chosen = useProjectStore(({ project }) =>
    sharedValue(slots.map((slot) => chosenAttribute(project, slot)?.toString())),
  );
  const present = sharedValue(stretches.map(STRETCH.edge));
  const id = present === MIXED ? undefined : present;
  return (
    <PresetField
      name={name}
      hint="What keeps the player in there"
      list="edges"
      value={chosen}
      unchosen={{ id, label: id && chosen === undefined ? `${titleCase(id)} (auto)` : 'Automatic' }}
      editFor={(edge) => together(...slots.map((slot) => chooseAttribute(slot, edge)))}
    />
  );
}

/** The edges of the selected bubbles and routes on the land, side by side. */
export function EdgeFields({ selected }: { selected: ReadonlySet<string> }): ReactElement | null {
  const graph = useWorldStore(({ frame }) => frame?.graph);
  const overrides = useProjectStore(({ project }) => project.overrides);
  if (!graph || selected.size === 0) return null;
  const stretches = graph.nodes.filter((node) => {
    if (!STRETCH.is(node)) return false;
    const region = ELEMENT.parent(node) ?? '';
    return selected.has(region) || selected.has(ELEMENT.parent(elementsById(graph).get(region)) ?? '');
  });
  if (stretches.length === 0) return null;
  const isChosen = overrides.some(
    ({ target, attributes }) => attributes?.edge && stretches.some(({ id }) => id === target),
  );
  const sides = grouped(stretches.map((stretch) => [STRETCH.side(stretch) ?? '', stretch]));
  return (
    <FoldedSection isInUse={isChosen} title="Edges">
      <EdgeField name="All sides" stretches={stretches} />
      {[...sides].map(([side, own]) => (
        <EdgeField key={side} name={titleCase(side)} stretches={own} />
      ))}
    </FoldedSection>
  );
}
