import { useEffect, type ReactElement } from 'react';
import { changeReference, chooseSymmetry, flipOf, LIMITS, moveMiddle, type StickyNote } from '../../../shared/project';
import { SWATCHES, SYMMETRY_KINDS } from '../../../shared/vocabulary';
import { SYMMETRY_NAMES } from '../../commands/boardCommands';
import { useProjectStore } from '../../store/projectStore';
import { useReferenceStore } from '../../store/referenceStore';
import { CommandButton } from '../../ui/CommandButton';
import { Section } from '../../ui/Section';
import { useInView } from '../../ui/useInView';
import { binderOf, ChoiceField, NumberField, ON_THE_MAP, optionsOf, orNone, TextField } from './fields';

const OPACITY_PERCENT = { least: 5, most: 100 };

export function StickyNoteFields({ notes }: { notes: readonly StickyNote[] }): ReactElement {
  const bind = binderOf('stickyNotes', notes);
  return (
    <Section title="Sticky note">
      <TextField name="Text" multiline {...bind('text')} />
      <ChoiceField name="Colour" options={orNone('Automatic', optionsOf(SWATCHES))} {...bind('color')} />
    </Section>
  );
}

export function BoardFields(): ReactElement {
  const symmetry = useProjectStore(({ project }) => project.symmetry);
  const reference = useProjectStore(({ project }) => project.reference);
  const isRevealing = useReferenceStore((state) => state.isRevealing);
  const referenceSection = useInView(isRevealing);
  useEffect(() => useReferenceStore.setState({ isRevealing: false }), [isRevealing]);
  return (
    <>
      <Section title="Sketch">
        <ChoiceField
          name="Symmetry"
          hint="Whatever you draw or change gets a twin"
          value={symmetry?.kind}
          options={orNone(
            'None',
            SYMMETRY_KINDS.map((value) => ({ value, label: SYMMETRY_NAMES[value] })),
          )}
          editFor={(kind) => chooseSymmetry(kind)}
        />
        {symmetry &&
          (['x', 'y'] as const)
            .filter((axis) => flipOf(symmetry)[axis] < 0)
            .map((axis) => (
              <NumberField
                key={axis}
                name={`Middle ${axis}`}
                hint="The half that you drew first stays, and its twin follows"
                unit="m"
                range={ON_THE_MAP}
                value={symmetry[axis]}
                editFor={(value) => moveMiddle({ ...symmetry, [axis]: value })}
              />
            ))}
      </Section>
      <Section
        ref={referenceSection}
        title="Reference image"
        aside={
          <>
            {reference && <CommandButton id="reference.remove" />}
            <CommandButton id="reference.choose" />
          </>
        }
      >
        {reference && (
          <>
            {(['x', 'y'] as const).map((axis) => (
              <NumberField
                key={axis}
                name={`Centre ${axis}`}
                unit="m"
                range={ON_THE_MAP}
                value={reference[axis]}
                editFor={(value) => changeReference({ [axis]: value })}
              />
            ))}
            <NumberField
              name="Width"
              unit="m"
              range={LIMITS.referenceWidthM}
              value={reference.width}
              editFor={(width) => changeReference({ width })}
            />
            <NumberField
              name="Opacity"
              unit="%"
              whole
              range={OPACITY_PERCENT}
              value={Math.round(100 * reference.opacity)}
              editFor={(percent) => changeReference({ opacity: percent / 100 })}
            />
          </>
        )}
      </Section>
    </>
  );
}
