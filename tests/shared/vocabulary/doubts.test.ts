import { expect, test } from 'vitest';
import { doubtsAbout } from '../../../shared/grammar/doubts';
import { builtInRules } from '../../../shared/grammar/library';
import { attributesOfRole, vocabularyFor } from '../../../shared/grammar/vocabulary';
import { ruleSchema } from '../../../shared/project/records/grammarSchema';
import { createProject } from '../../../shared/project/schema';
import { rolesOf } from '../../../shared/rewrite/authoring/roles';
import { SURFACES } from '../../../shared/rewrite/scope';
import { buildWorld } from '../world/buildWorld';
import { sketch } from '../world/diagrams';
import { recipeOf, stagesUpTo } from '../world/recipes';

const ruleOf = (where: string[], set = {}, id = 'mine') =>
  ruleSchema.parse({
    id,
    level: 'regions',
    match: { nodes: { a: { type: 'region' } }, where },
    replace: { set: { a: set } },
  });
const doubted = (rule, ...others) =>
  doubtsAbout(createProject({ rules: [rule, ...others] }), rule).map(({ place, problem }) => `${place}: ${problem}`);
const [A_GROUND, A_CORRIDOR] = ['a.role == "ground"', 'a.role == "corridor"'];

test.each(SURFACES)('no built-in rule of a %s world is doubted', (surface) => {
  const project = createProject({ surface });
  expect(builtInRules(surface).flatMap((rule) => doubtsAbout(project, rule).map((each) => [rule.id, each]))).toEqual(
    [],
  );
});

test.each([
  [['a.terain'], {}, 'match.where[0]: no region has “terain”. Did you mean "terrain"?'],
  [[A_CORRIDOR, 'a.dressing'], {}, 'match.where[1]: no corridor has “dressing”.'],
  [['a.terrain in ["sea", "hils"]'], {}, 'no terrain is “hils”. Did you mean "hills"?'],
  [
    [A_GROUND],
    { dresing: '"camp"' },
    'replace.set.a.dresing: nothing reads a ground’s “dresing”. Did you mean "dressing"?',
  ],
  [[A_CORRIDOR], { mound: 'true' }, 'nothing reads a corridor’s “mound”.'],
  [[A_GROUND], { elevation: '30' }, 'a ground’s elevation is read-only'],
  [[A_GROUND], { shape: '"square"' }, 'It must be one of lobed, bowl'],
  [[A_GROUND], { radius: '-5' }, 'It must be from 6 to 120 m.'],
  [[A_GROUND], { mound: '1' }, 'It must be true or false.'],
])('a slip is named: %j, %j', (where, set, said) => {
  expect(doubted(ruleOf(where, set))).toEqual([expect.stringContaining(said)]);
});

test('rules may keep attributes and words of their own, and the pickers then offer them', () => {
  const first = ruleOf([A_GROUND], { mood: '"grim"', shape: '"undecided"' }, 'first');
  const second = ruleOf([A_GROUND, 'a.mood == "grim"', 'a.shape == "undecided"'], { shape: '"nook"' });
  expect([doubted(first, second), doubted(second, first)]).toEqual([[], []]);
  const vocabulary = vocabularyFor(createProject({ rules: [first] }));
  expect(attributesOfRole(vocabulary, second, rolesOf(second)[0]).get('mood')).toMatchObject({ words: ['grim'] });
});

test('a build reports the slips of the rules that it runs and of its choices, and values that only it can know', () => {
  const rule = ruleOf([A_GROUND, 'not a.beech'], { radius: '10 * 20' });
  const stage = { id: 'mine', level: 'regions', program: { kind: 'once', rules: ['mine'] } };
  const project = sketch({ a: [0, 0] }, [], {
    rules: [rule, ruleOf(['a.terain'], {}, 'idle')],
    flatRecipe: recipeOf([...stagesUpTo('places'), stage]),
    overrides: [{ target: 'region:ground.a', stage: 'places', attributes: { elevation: 9, shap: 'nook' } }],
  });
  expect(buildWorld(project).report.problems.map(({ message }) => message)).toEqual([
    'In the rule "mine", at match.where[1], no ground has “beech”. Did you mean "beach"?',
    'In the choice for "a", a ground’s elevation is read-only, and setting it builds nothing.',
    'In the choice for "a", nothing reads a ground’s “shap”. Did you mean "shape"?',
    'The rule "mine" sets a region\'s radius to 200, which is out of range. It must be from 6 to 120 m.',
  ]);
});
