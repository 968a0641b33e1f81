import { Trash2 } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { lossesOfKit } from '../../../shared/grammar';
import { picked } from '../../../shared/graph';
import { asSetIn, findKit, kitListOf, Palette, type Kit } from '../../../shared/kits';
import {
  changeCount,
  changeDemands,
  changeFitRule,
  changeWeight,
  FIT_RULES,
  KIT_LIMITS,
  KIT_SETTINGS,
  removeKit,
} from '../../../shared/project';
import { commitDeletion } from '../../elements/commitDeletion';
import { titleCase } from '../../elements/names';
import { ChoiceField, NumberField, SwitchField } from '../../panels/inspector/fields';
import { ZonesOfKit } from '../../panels/inspector/KitFields';
import { useArtStore } from '../../store/artStore';
import { currentProject, useProjectStore } from '../../store/projectStore';
import { openInWorkbench } from '../../store/workbenchStore';
import { CommandButton } from '../../ui/CommandButton';
import { IconButton, Select } from '../../ui/controls';
import { Section } from '../../ui/Section';
import { picturesOf } from '../../viewport/pictures';
import { BoundsFields } from '../BoundsFields';
import { WorkbenchBar } from '../WorkbenchBar';
import { PieceGrid } from './PieceGrid';

const RULE_NAMES = { edges: 'Shape and colour', shape: 'Shape alone', example: 'The example' };
const SIDE_NAMES = {
  4: ['East', 'South', 'West', 'North'],
  6: ['East', 'South-east', 'South-west', 'West', 'North-west', 'North-east'],
};
const EDGE_NAMES = { ground: ': open ground', path: ': a path', other: '' };

function Pieces({ kit, isImported }: { kit: Kit; isImported: boolean }): ReactElement {
  const settings = useProjectStore(useShallow(({ project }) => picked(project, KIT_SETTINGS)));
  const set = asSetIn(settings, kit);
  const palette = useMemo(() => new Palette([kit]), [kit]);
  const pictures = useMemo(
    () =>
      picturesOf(palette.pieces, ({ mesh, height }) => ({
        mesh,
        half: Math.max(0.76, 0.44 * height + 0.4),
        middleY: 0.5 * height,
      })),
    [palette],
  );
  const [chosenName, choose] = useState<string>();
  const { pieces } = palette;
  const chosen =
    pieces.find(({ name }) => name === chosenName) ?? pieces.find((piece) => palette.isMisfit(piece)) ?? pieces[0];
  const chosenAsSet = set.pieces[pieces.indexOf(chosen)];
  const rules = FIT_RULES.filter((rule) => rule !== 'example' || kit.example.length > 0);
  const cards = pieces.map((piece, at) => ({
    name: piece.name,
    picture: <img src={pictures.get(piece)} alt="" />,
    note: `×${set.pieces[at].weight}`,
    warning: palette.isMisfit(piece) ? 'Nothing fits' : undefined,
  }));
  return (
    <PieceGrid label="Pieces" cards={cards} chosen={chosen.name} onChoose={choose}>
      <Section title="Kit">
        {kit.fault && <p className="explanation">A built-in kit stands in for {kit.fault}</p>}
        {isImported && (
          <ChoiceField
            name="Fit by"
            value={kit.fitBy}
            options={rules.map((value) => ({ value, label: RULE_NAMES[value] }))}
            editFor={(rule) => changeFitRule(kit.id, rule)}
          />
        )}
        {pieces.some(({ role }) => role === 'path') ? (
          <SwitchField
            name="Its paths must connect"
            value={set.connected ?? false}
            editFor={(connected) => changeDemands(kit.id, { connected: connected || undefined })}
          />
        ) : (
          <p className="explanation">No piece has “path” or “road” in its name, so routes are laid as open ground.</p>
        )}
      </Section>
      <ZonesOfKit id={kit.id} />
      <Section key={chosen.name} title={chosen.name}>
        <NumberField
          name="Weight"
          hint="How often it is chosen, against the others that fit"
          range={KIT_LIMITS.weight}
          value={chosenAsSet.weight}
          editFor={(weight) => changeWeight(kit.id, chosen.name, weight)}
        />
        <BoundsFields
          bounds={chosenAsSet}
          hint="How many of it each zone with this kit has"
          editFor={(bounds) => changeCount(kit.id, chosen.name, bounds)}
        />
        {[...new Set(chosen.edges)].map((edge, at) => (
          <div key={at} className="kit-neighbours">
            <h4>
              {SIDE_NAMES[kit.sides].filter((_, side) => chosen.edges[side] === edge).join(', ')}
              {EDGE_NAMES[edge.kind]}
            </h4>
            {palette.neighboursOf(edge).map((piece) => (
              <button key={piece.name} title={piece.name} onClick={() => choose(piece.name)}>
                <img src={pictures.get(piece)} alt={piece.name} />
              </button>
            ))}
            {palette.neighboursOf(edge).length === 0 && (
              <p>Nothing fits this side, so the piece can lie only at a border.</p>
            )}
          </div>
        ))}
      </Section>
    </PieceGrid>
  );
}

export default function KitEditor({ id }: { id: string }): ReactElement {
  const kits = useProjectStore(({ project }) => project.kits);
  const options = kitListOf({ kits }).map((each) => ({ value: each.id, label: titleCase(each.id) }));
  const shownId = options.some(({ value }) => value === id) ? id : options[0].value;
  const art = useArtStore((state) => state.art);
  const kit = useMemo(() => findKit(kits, shownId, art), [kits, shownId, art]);
  const isImported = kits.some((each) => each.id === shownId);
  return (
    <>
      <WorkbenchBar>
        <div className="kit-choice">
          <Select
            label="Kit"
            value={shownId}
            options={options}
            onChange={(chosen) => openInWorkbench({ kind: 'kit', id: chosen })}
          />
        </div>
        <CommandButton id="kit.import" text="Import kit…" />
        <CommandButton id="kit.importFolder" text="Folder…" />
        {isImported && (
          <IconButton
            icon={Trash2}
            label="Remove the kit"
            onClick={() =>
              commitDeletion(titleCase(shownId), removeKit(shownId), lossesOfKit(currentProject(), shownId))
            }
          />
        )}
      </WorkbenchBar>
      {kit && <Pieces kit={kit} isImported={isImported} />}
    </>
  );
}
