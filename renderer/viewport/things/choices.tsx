import { createElement, type ComponentType, type ReactElement } from 'react';
import {
  entitySchema,
  MODELS,
  objectSchema,
  presetsOf,
  sizePresetsOf,
  USUAL_VOLUME,
  type Placed,
  type PlacedChanges,
  type Project,
} from '../../../shared/project';
import { isMadeName, MADE_NAMES, traitsOf, type MadeName, type ModelName } from '../../../shared/scene';
import { lookOfEntityType, tint } from '../../elements/appearance';
import { nameOfModel } from '../../elements/names';
import type { PickerOption } from '../../ui/Picker';
import { useLoaded } from '../../ui/useLoaded';

const loadThumbnails = (): Promise<typeof import('./thumbnails')> => import('./thumbnails');

function Thumbnail({ model }: { model: string }): ReactElement {
  const address = useLoaded(loadThumbnails)?.get(model);
  return address ? <img className="thumbnail" src={address} alt="" /> : <span className="thumbnail" />;
}

const loadArtThumbnail = (): Promise<{ default: ComponentType<{ id: string }> }> => import('./ArtThumbnail');

function OwnThumbnail({ id }: { id: string }): ReactElement {
  const picture = useLoaded(loadArtThumbnail);
  return picture ? createElement(picture, { id }) : <span className="thumbnail" />;
}

export const ownModelChoicesOf = ({ models }: Pick<Project, 'models'>): PickerOption<string>[] =>
  models.map(({ id }) => ({
    value: id,
    label: nameOfModel(id),
    section: 'Your models',
    picture: <OwnThumbnail id={id} />,
  }));

const SECTIONS = { made: 'Blockout and buildings', built: 'Models', plant: 'Plants', stone: 'Rocks' };

/** Every model and every shape that is made to a size. */
export const PLACEABLE: readonly (ModelName | MadeName)[] = [
  ...MADE_NAMES,
  ...(['built', 'plant', 'stone'] as const).flatMap((matter) =>
    MODELS.filter((model) => traitsOf(model).matter === matter),
  ),
];

export const modelChoicesOf = <Name extends ModelName | MadeName>(models: readonly Name[]): PickerOption<Name>[] =>
  models.map((model) => ({
    value: model,
    label: nameOfModel(model),
    section: SECTIONS[isMadeName(model) ? 'made' : traitsOf(model).matter],
    picture: <Thumbnail model={model} />,
  }));

/** What a change of model does to a record. It gets the usual size and colour of the new one. */
export const asModel = (project: Project, model: string): PlacedChanges => ({
  model,
  size: isMadeName(model) ? sizePresetsOf(project)[model][0].size : undefined,
  scale: 1,
  color: undefined,
  look: undefined,
});

/** All that can be placed, each as a record that lacks only its place. */
export function paletteOf(project: Project): PickerOption<Placed>[] {
  const blank = { id: 'held', x: 0, y: 0 };
  const entities = presetsOf(project, 'entityTypes').all.map(({ id: type, shape }): PickerOption<Placed> => {
    const { icon: Icon, color } = lookOfEntityType(project, type);
    return {
      value: entitySchema.parse({ type, size: shape === 'volume' ? USUAL_VOLUME : undefined, ...blank }),
      label: nameOfModel(type),
      section: 'Entities',
      picture: (
        <span className="thumbnail" style={tint(color)}>
          <Icon className="tinted" />
        </span>
      ),
    };
  });
  const objects = [...ownModelChoicesOf(project), ...modelChoicesOf(PLACEABLE)].map((choice): PickerOption<Placed> => ({
    ...choice,
    value: objectSchema.parse({ ...asModel(project, choice.value), ...blank }),
  }));
  return objects.toSpliced(project.models.length + MADE_NAMES.length, 0, ...entities);
}
