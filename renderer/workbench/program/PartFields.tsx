import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { GRAMMAR_LIMITS, type Edit } from '../../../shared/project';
import type { Program } from '../../../shared/rewrite';
import { commit } from '../../store/projectStore';
import { openInWorkbench, type Subject } from '../../store/workbenchStore';
import { Tip, type Option } from '../../ui/controls';
import { NumberInput } from '../../ui/NumberInput';
import { Picker } from '../../ui/Picker';

/** What the parts of one program can name. */
export interface Choices {
  rules: Option<string>[];
  programs: Option<string>[];
  rulesOff: readonly string[];
}

interface PartFieldsProps {
  program: Program;
  choices: Choices;
  editFor: (program: Program) => Edit;
}

function Chip({
  subject,
  among,
  note,
  onRemove,
}: {
  subject: Subject;
  among: Option<string>[];
  note?: string;
  onRemove?: () => void;
}): ReactElement {
  const name = among.find(({ value }) => value === subject.id)?.label;
  return (
    <span className="part-chip" data-missing={name === undefined}>
      <button disabled={name === undefined} title={`Open the ${subject.kind}`} onClick={() => openInWorkbench(subject)}>
        {name ?? `No ${subject.kind} here is called “${subject.id}”`}
        {note && <span className="note"> {note}</span>}
      </button>
      {onRemove && (
        <Tip label="Remove">
          <button aria-label={`Remove ${name ?? subject.id}`} onClick={onRemove}>
            <X />
          </button>
        </Tip>
      )}
    </span>
  );
}

/** The settings that stand in a part's own row. */
export function PartFields({ program, choices, editFor }: PartFieldsProps): ReactElement | null {
  switch (program.kind) {
    case 'once': {
      const { rules } = program;
      const setRules = (changed: string[]): void => commit('Change rules', editFor({ ...program, rules: changed }));
      return (
        <span className="part-chips">
          {rules.map((id, at) => (
            <Chip
              key={at}
              subject={{ kind: 'rule', id }}
              among={choices.rules}
              note={choices.rulesOff.includes(id) ? 'off' : undefined}
              onRemove={rules.length > 1 ? () => setRules(rules.toSpliced(at, 1)) : undefined}
            />
          ))}
          <Picker
            className="rival"
            label="Add a rival rule"
            text="or…"
            choices={choices.rules.filter(({ value }) => !rules.includes(value))}
            onChoose={(id) => setRules([...rules, id])}
          />
        </span>
      );
    }
    case 'call':
      return <Chip subject={{ kind: 'program', id: program.program }} among={choices.programs} />;
    case 'times':
      return (
        <>
          <NumberInput
            label="Count"
            action="Change count"
            whole
            range={{ least: 0, most: GRAMMAR_LIMITS.count }}
            value={program.count}
            editFor={(count) => editFor({ ...program, count })}
          />
          <span className="note">times</span>
        </>
      );
    case 'retry':
      return (
        <>
          <span className="note">the goals hold, at most</span>
          <NumberInput
            label="Tries"
            action="Change tries"
            whole
            range={{ least: 1, most: GRAMMAR_LIMITS.tries }}
            value={program.tries}
            editFor={(tries) => editFor({ ...program, tries })}
          />
          <span className="note">times</span>
        </>
      );
    default:
      return null;
  }
}
