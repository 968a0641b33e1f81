import { discOf } from '../../shared/drawing';
import { boxOf } from '../../shared/geometry';
import { changeSettings, referenceSchema, tidyCoordinate } from '../../shared/project';
import { currentHost } from '../host/host';
import { setPanelOpen } from '../store/layoutStore';
import { commit, currentProject } from '../store/projectStore';
import { useReferenceStore } from '../store/referenceStore';
import { select } from '../store/selectionStore';

/** The picture is kept in the project file, so it is made no larger than tracing needs. */
const LONGEST_SIDE_PX = 2048;
const QUALITY = 0.85;

async function shrunk(name: string, bytes: Uint8Array): Promise<string> {
  const picture = await createImageBitmap(new Blob([bytes.slice()])).catch(() => {
    throw new Error(`${name} is not a picture that can be read. Choose a PNG, JPEG or WebP file.`);
  });
  const scale = Math.min(1, LONGEST_SIDE_PX / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((px) => Math.ceil(px * scale));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.drawImage(picture, 0, 0, width, height);
  picture.close();
  return canvas.toDataURL('image/webp', QUALITY);
}

/** A first picture goes under the middle of the sketch, and another takes the place of the last. */
export async function chooseReference(): Promise<void> {
  const picked = await currentHost().importFile({ name: 'Pictures', extensions: ['png', 'jpg', 'jpeg', 'webp'] });
  if (!picked) return;
  const image = await shrunk(picked.name, picked.bytes);
  const { bubbles, reference } = currentProject();
  const { minX, minY, maxX, maxY } = boxOf(bubbles.length > 0 ? bubbles.map(discOf) : [{ x: 0, y: 0 }]);
  const middle = { x: tidyCoordinate((minX + maxX) / 2), y: tidyCoordinate((minY + maxY) / 2) };
  commit(
    'Choose reference image',
    changeSettings({ reference: referenceSchema.parse({ ...middle, ...reference, image }) }),
  );
  // The project's own fields, where the picture is placed, show when nothing is selected.
  select([]);
  setPanelOpen('inspector', true);
  useReferenceStore.setState({ isRevealing: true });
}
