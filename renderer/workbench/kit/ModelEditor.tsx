import { Plus, Trash2, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Art } from '../../../shared/art';
import { lossesOfModel } from '../../../shared/grammar';
import {
  ART_LIMITS,
  changeModel,
  COLLISIONS,
  keepSwap,
  MODELS,
  removeModel,
  removeSwap,
  type SavedModel,
  type Swap,
} from '../../../shared/project';
import { spaced } from '../../../shared/rewrite';
import { commitDeletion } from '../../elements/commitDeletion';
import { titleCase } from '../../elements/names';
import { ChoiceField, NumberField, orNone } from '../../panels/inspector/fields';
import { useArtStore } from '../../store/artStore';
import { commit, currentProject, useProjectStore } from '../../store/projectStore';
import { CommandButton } from '../../ui/CommandButton';
import { IconButton } from '../../ui/controls';
import { Picker } from '../../ui/Picker';
import { Section } from '../../ui/Section';
import { modelChoicesOf } from '../../viewport/things/choices';
import { WorkbenchBar } from '../WorkbenchBar';
import { cardOfModel, ModelSource } from './modelCards';
import { PieceGrid } from './PieceGrid';

const COLLISION_NAMES = { trunk: 'Its trunk', box: 'A box around it', mesh: 'Its own triangles', none: 'None' };

function SwapFields({ swap }: { swap: Swap }): ReactElement {
  const name = spaced(swap.replace);
  return (
    <Section
      title={`In place of every ${name}`}
      aside={
        <IconButton
          icon={X}
          label={`Bring the ${name} back`}
          onClick={() => commit(`Bring the ${name} back`, removeSwap(swap))}
        />
      }
    >
      <NumberField
        name="Size"
        label={`Size as ${name}`}
        hint={`At 1, it is as large as the built-in ${name}`}
        range={ART_LIMITS.size}
        value={swap.size}
        editFor={(size) => keepSwap({ ...swap, size })}
      />
      <NumberField
        name="Weight"
        label={`Weight as ${name}`}
        hint={`How often it is chosen, against your other models of the ${name}`}
        range={ART_LIMITS.weight}
        value={swap.weight}
        editFor={(weight) => keepSwap({ ...swap, weight })}
      />
    </Section>
  );
}

function ModelFields({ model, art }: { model: SavedModel; art: Art }): ReactElement {
  const { id, scale, collision } = model;
  const swaps = useProjectStore(({ project }) => project.swaps).filter((swap) => swap.with === id);
  const remove = (): void => commitDeletion(id, removeModel(id), lossesOfModel(currentProject(), id));
  return (
    <>
      <Section title={id} aside={<IconButton icon={Trash2} label="Remove the model" onClick={remove} />}>
        <ModelSource model={model} art={art} />
        <ChoiceField
          name="Collision"
          hint="What stops the player"
          value={collision}
          options={orNone(
            'Automatic',
            COLLISIONS.map((value) => ({ value, label: COLLISION_NAMES[value] })),
          )}
          editFor={(chosen) => changeModel(id, { collision: chosen })}
        />
        <NumberField
          name="Scale"
          hint="Metres for each of the file’s units, where it is placed by hand or is in a room kit"
          range={ART_LIMITS.scale}
          value={scale}
          editFor={(chosen) => changeModel(id, { scale: chosen })}
        />
        <div className="buttons">
          <Picker
            label="Replace a built-in model"
            icon={Plus}
            text="Replace a built-in model"
            choices={modelChoicesOf(MODELS)}
            onChoose={(replace) => commit(`Replace every ${spaced(replace)}`, keepSwap({ replace, with: id }))}
          />
        </div>
      </Section>
      {swaps.map((swap) => (
        <SwapFields key={swap.replace} swap={swap} />
      ))}
    </>
  );
}

export default function ModelEditor({ id }: { id: string }): ReactElement {
  const { models, swaps } = useProjectStore(({ project }) => project);
  const art = useArtStore((state) => state.art);
  const [chosenId, choose] = useState(id);
  const chosen = models.find((model) => model.id === chosenId) ?? models.at(0);
  const cards = models.map((model) => ({
    ...cardOfModel(model, art),
    group: titleCase(model.file.split('/').at(-2) ?? ''),
    note: swaps.flatMap((swap) => (swap.with === model.id ? `As ${spaced(swap.replace)}` : [])).at(0),
  }));
  return (
    <>
      <WorkbenchBar>
        <h2 className="kit-choice">Models</h2>
        <CommandButton id="models.import" text="Import files…" />
        <CommandButton id="models.importFolder" text="Import a folder…" />
      </WorkbenchBar>
      {chosen ? (
        <PieceGrid label="Models" cards={cards} chosen={chosen.id} onChoose={choose}>
          <ModelFields key={chosen.id} model={chosen} art={art} />
        </PieceGrid>
      ) : (
        <p className="empty whole">
          Import .glb or .gltf files. Each can take the place of a built-in model, or be placed by hand.
        </p>
      )}
    </>
  );
}
