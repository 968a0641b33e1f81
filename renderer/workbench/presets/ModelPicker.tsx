import { ChevronDown } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { lazy } from '../../../shared/cache';
import { lerp } from '../../../shared/geometry';
import { MODELS } from '../../../shared/project';
import { spaced } from '../../../shared/rewrite';
import { footOf, LEAF, modelOf, STONE, traitsOf, type ModelName } from '../../../shared/scene';
import { titleCase } from '../../elements/names';
import { picturesOf } from '../pictures';

const nameOfModel = (model: ModelName): string => titleCase(spaced(model));

const modelPictures = lazy(() =>
  picturesOf(MODELS, (model) => {
    const { positions, colors, tinted, ...rest } = modelOf(model);
    const tint = traitsOf(model).matter === 'plant' ? LEAF : STONE;
    const heightM = positions.reduce((most, value, at) => (at % 3 === 1 ? Math.max(most, value) : most), 0);
    return {
      mesh: {
        ...rest,
        positions,
        colors: colors.map((value, at) => value * lerp(1, tint[at % 3], tinted[Math.floor(at / 3)])),
      },
      half: Math.max(1.1 * footOf(model), 0.6 * heightM),
      middleY: 0.45 * heightM,
    };
  }),
);

interface ModelPickerProps {
  label: string;
  value: ModelName;
  onChoose: (model: ModelName) => void;
}

/** It is mounted only as the menu opens, so nothing is drawn until then. */
function Models({ value, onChoose }: ModelPickerProps): ReactElement[] {
  return MODELS.map((model) => (
    <DropdownMenu.Item key={model} data-selected={model === value} onSelect={() => onChoose(model)}>
      <img src={modelPictures().get(model)} alt="" />
      <span className="ellipsis">{nameOfModel(model)}</span>
    </DropdownMenu.Item>
  ));
}

export function ModelPicker(props: ModelPickerProps): ReactElement {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger className="picker" aria-label={props.label}>
        <span className="ellipsis">{nameOfModel(props.value)}</span>
        <ChevronDown />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu model-menu" align="start" sideOffset={2} collisionPadding={8}>
          <Models {...props} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
