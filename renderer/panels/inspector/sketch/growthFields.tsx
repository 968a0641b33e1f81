import type { ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { changeFields, LIMITS, together, type Bubble } from '../../../../shared/project';
import { commandWithId, useEditorState } from '../../../commandRegistry/registry';
import { levelProgramsOf } from '../../../elements/levels';
import { isPlaceholder, useGrowthStore } from '../../../store/growthStore';
import { useProjectStore } from '../../../store/projectStore';
import { CommandButton } from '../../../ui/CommandButton';
import { FoldedSection, Section } from '../../../ui/Section';
import { ElementList } from '../ElementList';
import { automatic, binderOf, ChoiceField, NumberField, orNone } from '../fields';

const USUAL_ROOMS = 8;

function FoldButton(): ReactElement {
  const isUnfolded = useEditorState(() => commandWithId('growth.unfold').checked?.());
  return <CommandButton id="growth.unfold" text={isUnfolded ? 'Fold' : 'Unfold'} />;
}

export function PlaceholderFields({ bubbles }: { bubbles: readonly Bubble[] }): ReactElement {
  const programs = useProjectStore(useShallow(({ project }) => levelProgramsOf(project)));
  const bind = binderOf('bubbles', bubbles);
  const ids = bubbles.map(({ id }) => id);
  const isAny = bubbles.some(({ program }) => program);
  const { value, editFor } = bind('program');
  return (
    <FoldedSection isInUse={isAny} title="Grows into">
      <ChoiceField
        name="Program"
        hint="Makes the bubble a placeholder for more bubbles, which grow beside it"
        value={value}
        options={orNone(
          'Nothing',
          programs.map(({ id, name }) => ({ value: id, label: name || id })),
        )}
        editFor={(program) =>
          isAny && program
            ? editFor(program)
            : together(editFor(program), changeFields('bubbles', ids, { rooms: program ? USUAL_ROOMS : undefined }))
        }
      />
      {isAny && (
        <>
          <NumberField name="Rooms" hint="About how many" whole range={LIMITS.rooms} {...automatic(bind('rooms'))} />
          <div className="buttons">
            <FoldButton />
            <CommandButton id="growth.bake" text="Bake" />
            <CommandButton id="growth.makeRoom" text="Make room" />
          </div>
        </>
      )}
    </FoldedSection>
  );
}

/** In place of fields, for what a rule has added to the flow. */
export function GrownFields({ selected }: { selected: ReadonlySet<string> }): ReactElement | null {
  const grown = useGrowthStore((growth) => growth.grown);
  const elements = [...selected].filter((element) => grown?.added.has(element));
  if (!grown || elements.length === 0) return null;
  const around = [...new Set(elements.flatMap((element) => grown.within.get(element) ?? []))];
  return (
    <>
      <Section title="Grown">
        <p className="explanation">A rule made this. Bake it into the sketch to edit it by hand.</p>
        <div className="buttons">
          {elements.some(isPlaceholder) && <FoldButton />}
          <CommandButton id="growth.bake" text="Bake" />
        </div>
      </Section>
      <ElementList title="Inside" elements={around} />
    </>
  );
}
