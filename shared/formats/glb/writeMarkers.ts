import type { Node } from '@gltf-transform/core';
import { isRecord } from '../../project/schemaWalk';
import type { World } from '../../world/world';
import type { ExportOptions } from '../exportWorld';
import { documentOf } from './writeGlb';

const rounded = (values: readonly number[], steps: number): number[] =>
  values.map((value) => Math.round(value * steps) / steps);

function markerOf(node: Node): object[] {
  const { craton } = node.getExtras();
  if (!isRecord(craton) || craton.role === undefined || craton.id === undefined) return [];
  const [rotation, scale] = [rounded(node.getWorldRotation(), 1e5), rounded(node.getWorldScale(), 1e3)];
  return [
    {
      name: node.getName(),
      at: rounded(node.getWorldTranslation(), 1e3),
      rotation: rotation[3] === 1 ? undefined : rotation,
      scale: scale.every((factor) => factor === 1) ? undefined : scale,
      ...craton,
    },
  ];
}

/** The extras of a GLB's nodes, one to a line, for an engine whose importer drops them. */
export function writeMarkers(world: World, options: ExportOptions): string {
  const markers = documentOf(world, options).getRoot().listNodes().flatMap(markerOf);
  const lines = markers.map((marker) => JSON.stringify(marker));
  return `{"format":"craton-markers","version":1,"markers":[\n${lines.join(',\n')}\n]}\n`;
}
