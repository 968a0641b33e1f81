import { produce } from 'immer';
import { expect, test } from 'vitest';
import { writeSave } from '../../../shared/formats/craton';
import { lossesOfKit, lossesOfProgram } from '../../../shared/grammar/edits/losses';
import { addStage, callOf, removeProgram } from '../../../shared/grammar/edits/programs';
import { addStroke } from '../../../shared/project/edits/things/strokes';
import { strokeSchema } from '../../../shared/project/records/strokeSchema';
import { createProject } from '../../../shared/project/schema';

const projectOf = (fields: object) => createProject({ bubbles: [], ...fields });

test('an eraser that crosses a planet’s date line takes what lies there, and spares the far side', () => {
  const stroke = (id: string, brush: string, radius: number, points: number[][]) =>
    strokeSchema.parse({ id, brush, surface: 'planet', radius, points });
  const strokes = [stroke('far', 'raise', 1, [[0, 0]]), stroke('near', 'raise', 1, [[-180, 0]])];
  const eraser = stroke('eraser', 'erase', 5, [
    [179, 0],
    [-179, 0],
  ]);
  const erased = produce(projectOf({ surface: 'planet', strokes }), addStroke(eraser));
  expect(erased.strokes.map(({ id }) => id)).toEqual(['far', 'eraser']);
});

test('a deleted program is named by no stage, program or placeholder', () => {
  const project = projectOf({
    bubbles: [{ id: 'a', x: 0, y: 0, program: 'doomed', rooms: 5 }],
    programs: [
      { id: 'doomed', program: callOf('dungeon') },
      { id: 'caller', program: { kind: 'times', count: 2, body: callOf('doomed') } },
    ],
  });
  const staged = produce(project, addStage({ id: 'grow', name: 'Grow', level: 'flow', program: callOf('doomed') }));
  expect(lossesOfProgram(staged, 'doomed')).toEqual([
    expect.stringMatching(/^Placeholders.*“a”/),
    expect.stringMatching(/^Programs.*“caller”/),
    expect.stringMatching(/^Stages.*“Grow”/),
  ]);
  const after = produce(staged, removeProgram('doomed'));
  expect(JSON.stringify(after)).not.toContain('doomed');
  expect(after.programs.map(({ id }) => id)).toEqual(['caller']);
});

test('the zones that would lose a kit are named', () => {
  const project = projectOf({ zones: [{ id: 'a', label: 'Docks', kits: ['piers'] }, { id: 'b' }] });
  expect([lossesOfKit(project, 'piers'), lossesOfKit(project, 'town')]).toEqual([
    [expect.stringMatching(/: “Docks”.$/)],
    [],
  ]);
});

test('a project that would not open again is not saved', () => {
  const project = projectOf({ routes: [{ id: 'r', from: 'gone', to: 'lost' }] });
  expect(() => writeSave(project, 'level')).toThrow('gone');
});
