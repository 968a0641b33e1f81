import type { ReactElement } from 'react';
import { faultOfModel, type Art } from '../../../shared/art';
import type { SavedModel } from '../../../shared/project';
import { CommandButton } from '../../ui/CommandButton';
import ArtThumbnail from '../../viewport/things/ArtThumbnail';
import type { PieceCard } from './PieceGrid';

const faultOf = (model: SavedModel, art: Art): string | undefined =>
  art.files.has(model.file) ? faultOfModel(model, art) : (art.refusals.get(model.file) ?? 'it is missing.');

export const cardOfModel = (model: SavedModel, art: Art): PieceCard => ({
  name: model.id,
  picture: <ArtThumbnail id={model.id} />,
  warning: faultOf(model, art) && 'Cannot be used',
});

/** Where a model comes from, and why it cannot be used. */
export function ModelSource({ model, art }: { model: SavedModel; art: Art }): ReactElement {
  const fault = faultOf(model, art);
  return (
    <>
      <p className="explanation">{fault ? `${model.file}: ${fault}` : model.file}</p>
      {fault && (
        <div className="buttons">
          <CommandButton id="art.find" text="Find missing art…" />
        </div>
      )}
    </>
  );
}
