import { Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import {
  ART_LIMITS,
  changeRoomKit,
  changeRoomPiece,
  PIECE_ROLES,
  presetsOf,
  removeRoomKit,
  type PieceRole,
  type RoomKit,
} from '../../../shared/project';
import { titleCase } from '../../elements/names';
import { ChoiceField, NumberField, optionsOf, orNone } from '../../panels/inspector/fields';
import { useArtStore } from '../../store/artStore';
import { commit, useProjectStore } from '../../store/projectStore';
import { openInWorkbench } from '../../store/workbenchStore';
import { CommandButton } from '../../ui/CommandButton';
import { IconButton, Select } from '../../ui/controls';
import { Section } from '../../ui/Section';
import { WorkbenchBar } from '../WorkbenchBar';
import { cardOfModel, ModelSource } from './modelCards';
import { PieceGrid } from './PieceGrid';

const WITHOUT: Record<PieceRole, string> = {
  wall: 'Without a wall, it dresses nothing.',
  window: 'Without a window, outer walls are blind.',
  doorway: 'Without a doorway, doors are cut through walls.',
  corner: 'Without a corner, a pillar covers those that jut out.',
  pillar: 'Without a pillar, columns stay plain.',
  floor: 'Without a floor, floors stay as they are built.',
  stairs: 'Without stairs, those stay as they are built.',
};

function Pieces({ kit: { id, style, pieces } }: { kit: RoomKit }): ReactElement {
  const [project, art] = [useProjectStore((state) => state.project), useArtStore((state) => state.art)];
  const styles = presetsOf(project, 'roomStyles').ids;
  const models = new Map(project.models.map((model) => [model.id, model]));
  const [chosenId, choose] = useState<string>();
  const rankOf = ({ role }: RoomKit['pieces'][number]): number =>
    role ? PIECE_ROLES.indexOf(role) : PIECE_ROLES.length;
  const inOrder = pieces.toSorted((one, other) => rankOf(one) - rankOf(other));
  const chosen = pieces.find(({ model }) => model === chosenId) ?? inOrder.at(0);
  const source = chosen && models.get(chosen.model);
  const cards = inOrder.flatMap(({ model: name, role, weight }) => {
    const model = models.get(name);
    if (!model) return [];
    const use = role
      ? { group: 'Pieces', note: `${titleCase(role)} ×${weight}` }
      : { group: 'Not pieces', isUnused: true };
    return { ...cardOfModel(model, art), ...use };
  });
  return (
    <PieceGrid label="Pieces" cards={cards} chosen={chosen?.model} onChoose={choose}>
      <Section title="Room kit">
        <ChoiceField
          name="Dresses"
          hint="The room style whose rooms it covers. A project and a zone each choose theirs"
          value={style}
          options={orNone('Every room style', optionsOf(styles))}
          editFor={(each) => changeRoomKit(id, { style: each })}
        />
        {PIECE_ROLES.filter((role) => !pieces.some((piece) => piece.role === role && piece.weight > 0)).map((role) => (
          <p key={role} className="explanation">
            {WITHOUT[role]}
          </p>
        ))}
      </Section>
      {chosen && (
        <Section key={chosen.model} title={chosen.model}>
          {source && <ModelSource model={source} art={art} />}
          <ChoiceField
            name="Used as"
            value={chosen.role}
            options={orNone('Not a piece', optionsOf(PIECE_ROLES))}
            editFor={(role) => changeRoomPiece(id, chosen.model, { role })}
          />
          {chosen.role && (
            <NumberField
              name="Weight"
              hint="How often it is chosen, against the others of its kind"
              range={ART_LIMITS.weight}
              value={chosen.weight}
              editFor={(weight) => changeRoomPiece(id, chosen.model, { weight })}
            />
          )}
        </Section>
      )}
    </PieceGrid>
  );
}

export default function RoomKitEditor({ id }: { id: string }): ReactElement {
  const kits = useProjectStore(({ project }) => project.roomKits);
  const kit = kits.find((each) => each.id === id) ?? kits.at(0);
  return (
    <>
      <WorkbenchBar>
        {kit ? (
          <div className="kit-choice">
            <Select
              label="Room kit"
              value={kit.id}
              options={optionsOf(kits.map((each) => each.id))}
              onChange={(chosen) => openInWorkbench({ kind: 'roomKit', id: chosen })}
            />
          </div>
        ) : (
          <h2 className="kit-choice">Room kits</h2>
        )}
        <CommandButton id="roomKit.importFolder" text="Import a folder…" />
        {kit && (
          <IconButton
            icon={Trash2}
            label="Remove the room kit"
            onClick={() => commit('Remove room kit', removeRoomKit(kit.id))}
          />
        )}
      </WorkbenchBar>
      {kit ? (
        <Pieces kit={kit} />
      ) : (
        <p className="empty whole">
          A room kit is a folder of walls, doorways, floors and stairs. It covers the rooms of the level.
        </p>
      )}
    </>
  );
}
