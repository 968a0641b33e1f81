/** What a designer does, one step at a time. Each action makes its choices from two numbers. */
import { allCommands, commandWithId, isEnabled, runCommand } from '../../../renderer/commandRegistry/registry';
import { registerEditorCommands } from '../../../renderer/commands/editorCommands';
import { openCopy } from '../../../renderer/document/files';
import { placeSketch } from '../../../renderer/document/pasting';
import { levelProgramsOf } from '../../../renderer/elements/levels';
import { sketchElementIds } from '../../../renderer/elements/names';
import { closeDialog, useDialogStore } from '../../../renderer/store/dialogStore';
import { useFlowStore } from '../../../renderer/store/growthStore';
import { attempt } from '../../../renderer/store/noticeStore';
import { commit, currentProject } from '../../../renderer/store/projectStore';
import { select } from '../../../renderer/store/selectionStore';
import { openInWorkbench } from '../../../renderer/store/workbenchStore';
import { importDiagram } from '../../../shared/formats/importDiagram';
import { addStage, callOf, removeProgram, saveProgram } from '../../../shared/grammar/edits/programs';
import { putRule } from '../../../shared/grammar/edits/rules';
import { rulesFor } from '../../../shared/grammar/library';
import { changeFields, rename } from '../../../shared/project/edits/change';
import { renameItem } from '../../../shared/project/edits/items';
import { moveBubbles } from '../../../shared/project/edits/sketch/move';
import { setProperty } from '../../../shared/project/edits/sketch/properties';
import { insertWaypoint } from '../../../shared/project/edits/sketch/routes';
import { scaleSketch } from '../../../shared/project/edits/sketch/scale';
import type { Edit } from '../../../shared/project/schema';

export interface Step {
  /** A command's id, or the name of what was done in a panel. */
  id: string;
  run: () => unknown;
}

type Action = (one: number, other: number, word: string) => Step | undefined;

const pick = <Entry>(list: readonly Entry[], at: number): Entry | undefined => list[at % list.length];

/** These wait for the land, or draw. Browser tests run them. */
const NEEDS_A_PAGE =
  /^(file\.export(?!Diagram\.(dot|mmd|svg)|Again)|world\.(pin|rerollRest|rebuild)|walk\.|panel\.(next|previous))/;

registerEditorCommands();

const commandsUnderTest = () => allCommands().filter(({ id }) => !NEEDS_A_PAGE.test(id));

const command = (id: string): Step => ({ id, run: () => runCommand(commandWithId(id)) });

const anyCommand =
  (ids: RegExp): Action =>
  (one) => {
    const chosen = pick(
      commandsUnderTest().filter((each) => ids.test(each.id) && isEnabled(each)),
      one,
    );
    return chosen && command(chosen.id);
  };

const editing = (id: string, edit: Edit): Step => ({ id, run: () => commit(id, edit) });

/** The edit of an inspector's field, for one element of a list. */
const field =
  (list: string, editOf: (element, other: number, word: string) => Edit): Action =>
  (one, other, word) => {
    const element = pick(currentProject()[list], one);
    return element && editing(`field.${list}`, editOf(element, other, word));
  };

/** A word is added to what is there, so that no step writes over a text. */
const annotate = (list): Action =>
  field(list, ({ id, label, labelBack, notes = '', tags = [] }, other, word) =>
    pick(
      [
        changeFields(list, [id], { notes: `${notes} ${word}` }),
        changeFields(list, [id], { tags: [...tags, word] }),
        setProperty(list, [id], word, word),
        rename(list, id, `${label} ${word}`),
        changeFields(list, [id], list === 'routes' ? { labelBack: `${labelBack} ${word}` } : { color: 'red' }),
      ],
      other,
    )!,
  );

const place = (at: number) => ({ x: 20 * ((at % 31) - 15), y: 20 * ((at % 23) - 11) });

const selecting: Action = (one, other) => {
  const elements = [...sketchElementIds(useFlowStore.getState().whole)];
  const kind = pick(['bubble', 'bubble', 'bubble', 'route', 'route', 'zone', ''], one)!;
  const among = elements.filter((element) => element.startsWith(kind));
  const chosen = [other, other >> 3, other >> 6]
    .slice(0, pick([1, 1, 2, 2, 3], one >> 3))
    .flatMap((at) => pick(among, at) ?? []);
  return { id: 'select', run: () => select(chosen) };
};

const answeringImport: Action = (one) => {
  const { dialog } = useDialogStore.getState();
  if (dialog?.kind !== 'import') return command('file.import');
  closeDialog();
  return {
    id: one % 3 ? 'import.add' : 'import.open',
    run: () =>
      attempt('The diagram could not be imported.', async () => {
        const { placeBubbles } = await import('../../../shared/project/layout/placeBubbles');
        const { project } = await importDiagram(dialog.file.bytes, dialog.file.name);
        return one % 3 ? placeSketch('Import', await placeBubbles(project)) : openCopy(project, 'Imported');
      }),
  };
};

const onGrammar: Action = (one, other, word) => {
  const project = currentProject();
  const rule = pick(
    rulesFor(project).filter(({ level }) => level === 'flow'),
    other,
  )!;
  const [program, own] = [pick(levelProgramsOf(project), other)!, pick(project.programs, other)];
  return pick(
    [
      { id: 'rule.open', run: () => openInWorkbench({ kind: 'rule', id: rule.id }) },
      editing('rule.describe', putRule({ ...rule, description: `${rule.description} ${word}` })),
      editing('program.describe', saveProgram({ ...program, description: `${program.description} ${word}` })),
      editing('program.copy', saveProgram({ ...program, id: word, name: 'A copy', description: '' })),
      own && editing('program.delete', removeProgram(own.id)),
      project.bubbles.length < 8
        ? editing(
            'program.run',
            addStage({ id: 'flow', name: 'Flow', level: 'flow', program: { kind: 'once', rules: [rule.id] } }),
          )
        : undefined,
      project.bubbles.length < 3
        ? editing('program.run', addStage({ id: 'flow', name: 'Flow', level: 'flow', program: callOf(program.id) }))
        : undefined,
    ],
    one,
  );
};

/** With their weights. Left to itself, a fair draw from the registry would seldom get past the View menu. */
export const ACTIONS: [weight: number, action: Action][] = [
  [10, anyCommand(/^(?!file\.(new|example))/)],
  [1, anyCommand(/^file\.(new|example)/)],
  [4, anyCommand(/^file\.(save|open|recent|export)/)],
  [8, anyCommand(/^edit\./)],
  [5, anyCommand(/^edit\.(copy|paste|duplicate)/)],
  [8, anyCommand(/^(sketch|route|logic|arrange|nudge)\./)],
  [3, anyCommand(/^symmetry\./)],
  [6, anyCommand(/^level\.(?!grow\.(?!outing))/)],
  [5, anyCommand(/^rule\./)],
  [6, anyCommand(/^(growth\.|world\.reroll)/)],
  [5, anyCommand(/^(grammar|program)\./)],
  [16, selecting],
  [2, answeringImport],
  [5, onGrammar],
  ...['bubbles', 'routes', 'zones'].map((list): [number, Action] => [3, annotate(list)]),
  [2, field('stickyNotes', ({ id, text }, _, word) => changeFields('stickyNotes', [id], { text: `${text} ${word}` }))],
  [
    1,
    field('items', ({ id }, _, word) => renameItem(id, `item_${word.length}_${currentProject().items.length}_${id}`)),
  ],
  [3, field('bubbles', ({ id }, other) => moveBubbles(new Map([[id, place(other)]])))],
  [2, field('bubbles', ({ id }, other) => changeFields('bubbles', [id], { radius: 10 + (other % 20) }))],
  [
    3,
    field('bubbles', ({ id }, other) =>
      changeFields('bubbles', [id], {
        program: pick(levelProgramsOf(currentProject()), other)!.id,
        rooms: 3 + (other % 3),
      }),
    ),
  ],
  [1, field('routes', ({ id }, other) => insertWaypoint(id, 0, place(other)))],
  [
    3,
    field('routes', ({ id, oneWay }, other) =>
      changeFields(
        'routes',
        [id],
        pick([{ oneWay: !oneWay }, { intensity: 7 }, { durationBack: 30 }, { secret: true }], other)!,
      ),
    ),
  ],
  [1, (one) => editing('scale', scaleSketch(one % 2 ? 1.25 : 0.8))],
];
