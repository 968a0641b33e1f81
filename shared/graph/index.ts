/** What the shells use of this folder. */
export { elementId, kindOf, localIdOf, type ElementKind } from './elementId';
export {
  isEdge,
  type Attributes,
  type GraphEdge,
  type GraphElement,
  type GraphNode,
  type GraphSnapshot,
  type Value,
} from './elements';
export { Graph, otherEnd } from './graph';
export { grouped } from './grouped';
export { leastBy } from './lists';
export { nameOf, positionOf } from './read';
export { isList, picked } from './values';
