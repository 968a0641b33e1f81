import { Cog, Wand } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { isEdge, type GraphSnapshot } from '../../../../shared/graph';
import type { StepSummary } from '../../../../shared/pipeline';
import { BARRIER, ELEMENT, OUTLOOK, PASSAGE } from '../../../../shared/vocabulary';
import { elementsById, isDerived } from '../../../elements/names';
import { isGrown } from '../../../store/growthStore';
import { scrubTo } from '../../../store/playback';
import { useWorldStore } from '../../../store/worldStore';
import { Section } from '../../../ui/Section';
import { ElementList } from '../ElementList';

/** What an element refines, nearest first. A region also lies on a plate. */
function ancestorsOf(graph: GraphSnapshot, id: string): string[] {
  const elements = elementsById(graph);
  const line = new Set([id]);
  for (const member of line) {
    const element = elements.get(member);
    for (const read of [ELEMENT.parent, ELEMENT.plate]) {
      const ancestor = read(element);
      if (ancestor) line.add(ancestor);
    }
  }
  return [...line].slice(1);
}

/** The ridges, cliffs and waters that border some regions. Each has a form that the designer can choose. */
function barriersBeside({ nodes, edges }: GraphSnapshot, regions: readonly string[]): string[] {
  const beside = edges.flatMap(({ from, to }) => (regions.includes(from) ? [to] : regions.includes(to) ? [from] : []));
  return nodes.filter((node) => BARRIER.is(node) && beside.includes(node.id)).map(({ id }) => id);
}

function StepRows({
  title,
  isListed,
}: {
  title: string;
  isListed: (step: StepSummary) => boolean;
}): ReactElement | null {
  const steps = useWorldStore(({ report }) => report?.steps);
  const listed = [...(steps?.entries() ?? [])].filter(([, step]) => isListed(step));
  if (listed.length === 0) return null;
  return (
    <Section title={title}>
      {listed.map(([index, { name, rule, detail }]) => (
        <button key={index} className="row" title={`${name}: ${detail}`} onClick={() => scrubTo(index)}>
          {rule ? <Wand className="note" /> : <Cog className="note" />}
          <span className="ellipsis">{name}</span>
          <span className="note">step {index + 1}</span>
        </button>
      ))}
    </Section>
  );
}

/** Where an element came from and what came of it. A click on a step takes the timeline there. */
export const Lineage = memo(function Lineage({ element }: { element: string }): ReactElement | null {
  const graph = useWorldStore(({ frame }) => frame?.graph);
  if (!graph) return null;
  const children = [...graph.nodes, ...graph.edges.filter((edge) => PASSAGE.is(edge) || OUTLOOK.is(edge))].filter(
    (each) => ELEMENT.parent(each) === element && isDerived(each.id),
  );
  const found = elementsById(graph).get(element);
  return (
    <>
      {(isDerived(element) || isGrown(element)) && (
        <>
          <StepRows title="Made by" isListed={({ added }) => added.includes(element)} />
          <StepRows title="Changed by" isListed={({ changed }) => changed.includes(element)} />
          {found && isEdge(found) && <ElementList title="Between" elements={[found.from, found.to]} />}
          <ElementList title="Grew from" elements={ancestorsOf(graph, element)} />
        </>
      )}
      <ElementList title="What it became" isFolded elements={children.map(({ id }) => id)} />
      <ElementList
        title="Barriers"
        isFolded
        elements={barriersBeside(graph, [element, ...children.map(({ id }) => id)])}
      />
    </>
  );
});
