import type { ReactElement } from 'react';
import { extentOfMesh, joinedMesh, meshesOfModel, stretched, type Art } from '../../../shared/art';
import { fingerprint } from '../../../shared/cache';
import type { SavedModel } from '../../../shared/project';
import { useArtStore } from '../../store/artStore';
import { useProjectStore } from '../../store/projectStore';
import { picturesOf } from '../pictures';

const SIZE_PX = 160;

/** A picture of each imported model that can be used, by its id. Scale and collision do not show, so they are not drawn again for those. */
function draw(models: readonly SavedModel[], art: Art): Map<string, string> {
  const ids = models.filter((model) => meshesOfModel(model, art).length > 0);
  if (ids.length === 0) return new Map();
  const pictures = picturesOf(
    ids,
    (model) => {
      const whole = joinedMesh(meshesOfModel(model, art));
      const { middle, size } = extentOfMesh(whole);
      const scale = 1 / Math.hypot(...size);
      return { mesh: stretched(whole, [scale, scale, scale], middle), half: 0.52, middleY: 0 };
    },
    SIZE_PX,
  );
  return new Map([...pictures].map(([{ id }, address]) => [id, address]));
}

let last: { key: string; pictures: Map<string, string> } | undefined;

function picturesFor(models: readonly SavedModel[], art: Art): Map<string, string> {
  const key = fingerprint(
    art.key,
    models.map(({ id, file, object }) => [id, file, object]),
  );
  if (last?.key !== key) last = { key, pictures: draw(models, art) };
  return last.pictures;
}

export default function ArtThumbnail({ id }: { id: string }): ReactElement {
  const [models, art] = [useProjectStore(({ project }) => project.models), useArtStore((state) => state.art)];
  const address = picturesFor(models, art).get(id);
  return address ? <img className="thumbnail" src={address} alt="" /> : <span className="thumbnail" />;
}
