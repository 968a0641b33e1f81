import { isEdge, type GraphElement, type GraphSnapshot } from '../graph/elements';
import type { Graph } from '../graph/graph';
import { attributeOf, sameValue } from '../graph/values';
import { capitalised, nameIn, spaced, valueInWords } from '../rewrite/authoring/wording';

/** The part of a graph that one application concerns. */
export interface Preview {
  before: GraphSnapshot;
  after: GraphSnapshot;
  /** What is added, changed or removed. */
  touched: string[];
  /** The same, in words. */
  changes: string[];
}

function changesTo(id: string, before: Graph, after: Graph): string[] {
  const [old, now] = [before.element(id), after.element(id)];
  if (!now) return old ? [`Removes ${nameIn(before, old)}`] : [];
  if (!old) return [`Adds ${isEdge(now) ? '' : `the ${spaced(now.type)} `}${nameIn(after, now)}`];
  if (old === now) return [];
  const name = capitalised(nameIn(before, old));
  const isMoved = isEdge(old) && isEdge(now) && (old.from !== now.from || old.to !== now.to);
  const settings = Object.keys({ ...old.attributes, ...now.attributes }).flatMap((attribute) => {
    const [was, is] = [old, now].map(({ attributes }) => attributeOf(attributes, attribute) ?? null);
    return sameValue(was, is) ? [] : [`${name}: ${spaced(attribute)} → ${valueInWords(after, is, attribute)}`];
  });
  if (old.type !== now.type) return [`${name} becomes a ${spaced(now.type)}`, ...settings];
  return isMoved ? [`${name} becomes ${nameIn(after, now)}`, ...settings] : settings;
}

const elementsOf = ({ nodes, edges }: GraphSnapshot): GraphElement[] => [...nodes, ...edges];

export function previewOf(before: Graph, after: Graph, matched: readonly string[]): Preview {
  const wholes = [before.snapshot(), after.snapshot()];
  const all = wholes.flatMap(elementsOf);
  const changes = [...new Set(all.map(({ id }) => id))]
    .map((id) => ({ id, words: changesTo(id, before, after) }))
    .filter(({ words }) => words.length > 0);
  const touched = changes.map(({ id }) => id);
  const concerned = new Set([...matched, ...touched]);
  const shown = new Set(
    all.flatMap((each) => (!concerned.has(each.id) ? [] : isEdge(each) ? [each.from, each.to] : [each.id])),
  );
  const [old, now] = wholes.map(({ nodes, edges }) => ({
    nodes: nodes.filter(({ id }) => shown.has(id)),
    edges: edges.filter(({ from, to }) => shown.has(from) && shown.has(to)),
  }));
  return { before: old, after: now, touched, changes: changes.flatMap(({ words }) => words) };
}
