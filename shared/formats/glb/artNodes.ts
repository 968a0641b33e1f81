import type { Node, Scene } from '@gltf-transform/core';
import type { ArtModel } from '../../scene/models/catalogue';
import { pack } from '../../scene/packed';
import type { Instances } from '../../scene/scene';
import { GlbWriter, withSuffix } from './GlbWriter';

/** A solid copy of an imported model. Where a hull stops the player, what is seen is that node's child. */
export function artProp(
  writer: GlbWriter,
  art: ArtModel,
  name: string,
  { name: own, label }: Instances,
  parent: Node | Scene,
): Node {
  const node = writer.node(name, undefined, parent);
  const id = node.getName();
  const { hull } = art;
  node.setMesh(
    hull
      ? writer.art.shared(`${art.assetKey} hull`, () =>
          writer.mesh(`${art.name}_hull`, pack(hull, 'props'), { only: writer.unseen() }),
        )
      : writer.art.ofModel(art),
  );
  if (hull) writer.node(`${id}_shown`, { role: 'decoration' }, node).setMesh(writer.art.ofModel(art));
  return withSuffix(node, '-col').setExtras({ craton: { role: 'prop', id: own ?? id, model: art.name, label } });
}
