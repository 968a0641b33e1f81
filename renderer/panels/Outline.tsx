import { Plus } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { elementId, type ElementKind } from '../../shared/project/elementId';
import type { Project } from '../../shared/project/schema';
import { describeElements } from '../elements/names';
import { CommandButton } from '../ui/CommandButton';
import { ElementRow } from '../ui/ElementRow';
import { Section } from '../ui/Section';
import { useSettledProject } from './useSettledProject';

function contentsOf(project: Project): ReactElement {
  const descriptions = describeElements(project);
  const row = (kind: ElementKind, id: string, depth = 0, note?: string): ReactElement[] => {
    const element = elementId(kind, id);
    const description = descriptions.get(element);
    return description
      ? [<ElementRow key={element} element={element} depth={depth} note={note} {...description} />]
      : [];
  };
  const placesIn = (zone: string | undefined, depth: number): ReactElement[] => [
    ...project.zones
      .filter(({ parent }) => parent === zone)
      .flatMap(({ id, open }) => [...row('zone', id, depth, open ? 'open' : undefined), ...placesIn(id, depth + 1)]),
    ...project.bubbles.filter((bubble) => bubble.zone === zone).flatMap(({ id }) => row('bubble', id, depth)),
  ];
  return (
    <>
      <Section title="Places" aside={<CommandButton id="sketch.addZone" />}>
        {placesIn(undefined, 0)}
      </Section>
      <Section title="Items" aside={<CommandButton id="sketch.addItem" icon={Plus} />}>
        {project.items.flatMap(({ id }) => row('item', id))}
      </Section>
      {project.routes.length > 0 && (
        <Section title="Routes">{project.routes.flatMap(({ id }) => row('route', id))}</Section>
      )}
      {project.sightlines.length > 0 && (
        <Section title="Sightlines">{project.sightlines.flatMap(({ id }) => row('sightline', id))}</Section>
      )}
    </>
  );
}

export function Outline(): ReactElement {
  const project = useSettledProject();
  return useMemo(() => contentsOf(project), [project]);
}
