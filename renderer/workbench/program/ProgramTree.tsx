import { ArrowDown, ArrowUp, Copy, IndentDecrease, IndentIncrease, Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { programsFor } from '../../../shared/flow';
import {
  asList,
  callOf,
  movePart,
  partsIn,
  replacePart,
  rulesFor,
  withParts,
  type Part,
  type PartPath,
} from '../../../shared/grammar';
import { ruleTierOf, type Edit } from '../../../shared/project';
import type { Program, Tier } from '../../../shared/rewrite';
import { useProjectStore } from '../../store/projectStore';
import { Switch, type Option } from '../../ui/controls';
import { NumberInput } from '../../ui/NumberInput';
import { Picker } from '../../ui/Picker';
import { Goals } from './Goals';
import { KINDS } from './kinds';
import { PartFields, type Choices } from './PartFields';
import { RowMenu, type RowAction } from './RowMenu';
import { runningOf, type Running } from './running';
import { tryEdit } from './tryEdit';
import { useDragging, type Dragging } from './useDragging';
import './program.css';

interface Tree {
  root: Program;
  choices: Choices;
  /** The kinds that hold other parts, each empty. */
  groups: Option<Program>[];
  editFor: (root: Program) => Edit;
  dragging: Dragging<PartPath>;
  running: Running;
}

function actionsOn({ root, groups, editFor }: Tree, path: PartPath, siblings: readonly Part[]): RowAction[] {
  const [around, at] = [path.slice(0, -1), path[path.length - 1]];
  const moveTo = (...to: number[]): Edit => editFor(movePart(root, path, to));
  const replace = (change: (old: Part[]) => Part[]): Edit => editFor(replacePart(root, path, change));
  const above = at > 0 ? partsIn(siblings[at - 1].body) : undefined;
  return [
    { label: 'Move up', icon: ArrowUp, edit: at > 0 ? moveTo(...around, at - 1) : undefined },
    { label: 'Move down', icon: ArrowDown, edit: at < siblings.length - 1 ? moveTo(...around, at + 2) : undefined },
    {
      label: 'Move into the group above',
      icon: IndentIncrease,
      edit: above && moveTo(...around, at - 1, above.length),
    },
    {
      label: 'Move out of its group',
      icon: IndentDecrease,
      edit: around.length > 0 ? moveTo(...around.slice(0, -1), around[around.length - 1] + 1) : undefined,
    },
    ...groups.map(({ label, value }) => ({
      label: `Put inside “${label}”`,
      icon: KINDS[value.kind].icon,
      edit: replace(([{ weight, body }]) => [{ weight, body: withParts(value, [{ weight: 1, body }]) }]),
    })),
    { label: 'Duplicate', icon: Copy, edit: replace((old) => [...old, ...old]) },
    { label: 'Delete', icon: Trash2, edit: replace(() => []) },
  ];
}

function PartRows({
  tree,
  path,
  siblings,
  isWeighed,
}: {
  tree: Tree;
  path: PartPath;
  siblings: readonly Part[];
  isWeighed: boolean;
}): ReactElement {
  const { weight, body: program } = siblings[path[path.length - 1]];
  const { label, hint, icon: Icon } = KINDS[program.kind];
  const change = (changes: Partial<Part>): Edit =>
    tree.editFor(replacePart(tree.root, path, ([part]) => [{ ...part, ...changes }]));
  const editFor = (body: Program): Edit => change({ body });
  return (
    <li data-off={program.off}>
      <div className="part-row" {...tree.dragging.target(path)}>
        <span className="part-kind" title={`${hint}. Drag to move it.`} {...tree.dragging.grip(path)}>
          <Icon />
          {label}
        </span>
        <PartFields program={program} choices={tree.choices} editFor={editFor} />
        <span className="spacer" />
        {isWeighed && (
          <>
            <span className="note">weight</span>
            <NumberInput
              label="Weight"
              action="Change weight"
              range={{ least: 0, most: 1000 }}
              value={weight}
              editFor={(changed) => change({ weight: changed })}
            />
          </>
        )}
        <Switch
          label={`${label} is on`}
          value={!program.off}
          onChange={(on) =>
            tryEdit(on ? 'Switch on' : 'Switch off', editFor({ ...program, off: on ? undefined : true }))
          }
        />
        <RowMenu name={label} actions={actionsOn(tree, path, siblings)} />
      </div>
      {program.kind === 'retry' && (
        <Goals
          goals={program.until}
          tries={program.tries}
          running={tree.running}
          editFor={(until) => editFor({ ...program, until })}
        />
      )}
      <PartList tree={tree} path={path} program={program} />
    </li>
  );
}

function PartList({ tree, path, program }: { tree: Tree; path: PartPath; program: Program }): ReactElement | null {
  const parts = partsIn(program);
  if (!parts) return null;
  const { root, choices, groups, editFor, dragging } = tree;
  const end = [...path, parts.length];
  const add = (body: Program): void =>
    tryEdit('Add a part', editFor(replacePart(root, end, () => [{ weight: 1, body }])));
  const rules = choices.rules.map(({ value, label }): Option<Program> => ({
    value: { kind: 'once', rules: [value] },
    label,
  }));
  const calls = choices.programs.map(({ value, label }) => ({ value: callOf(value), label: `Run “${label}”` }));
  return (
    <ul className="parts">
      {parts.map((_, at) => (
        <PartRows key={at} tree={tree} path={[...path, at]} siblings={parts} isWeighed={program.kind === 'choice'} />
      ))}
      <li className="part-row adding" {...dragging.target(end)}>
        <Picker label="Add a rule" text="Add a rule" icon={Plus} choices={rules} onChoose={add} />
        <Picker label="Add a group" text="Add a group" icon={Plus} choices={[...groups, ...calls]} onChoose={add} />
      </li>
    </ul>
  );
}

interface ProgramTreeProps {
  program: Program;
  level: Tier;
  /** The id of the program that this is, which it cannot call. */
  own?: string;
  editFor: (program: Program) => Edit;
}

const optionOf = ({ id, name }: { id: string; name: string }): Option<string> => ({ value: id, label: name || id });

export function ProgramTree({ program, level, own, editFor }: ProgramTreeProps): ReactElement {
  const project = useProjectStore((state) => state.project);
  const root = asList(program);
  const dragging = useDragging<PartPath>((from, to) => tryEdit('Move a part', editFor(movePart(root, from, to))));
  const isFlow = level === 'flow';
  const choices: Choices = {
    rules: rulesFor(project)
      .filter((rule) => rule.level === ruleTierOf(level))
      .map(optionOf)
      .sort((one, other) => one.label.localeCompare(other.label)),
    programs: isFlow
      ? programsFor(project)
          .filter(({ id }) => id !== own)
          .map(optionOf)
      : [],
    rulesOff: project.rulesOff,
  };
  // Goals are about the flow.
  const groups = Object.values(KINDS).flatMap(({ label, empty }) =>
    empty && (isFlow || empty.kind !== 'retry') ? [{ label, value: empty }] : [],
  );
  const running = own === undefined ? 'sketch' : runningOf(project, own);
  return <PartList tree={{ root, choices, groups, editFor, dragging, running }} path={[]} program={root} />;
}
