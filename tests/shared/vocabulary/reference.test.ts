import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { vocabularyFor } from '../../../shared/grammar/vocabulary';
import { operatorOf } from '../../../shared/pipeline/recipe';
import { byPresetList, PRESET_KINDS } from '../../../shared/project/presets/presetKinds';
import { createProject } from '../../../shared/project/schema';
import { capitalised } from '../../../shared/rewrite/authoring/wording';
import { SURFACE_RECORDS } from '../../../shared/surfaces/surfaces';

const PAGE = 'docs/vocabulary.md';
const HEAD = `# Vocabulary

Every kind of element, what [rules](rules.md) can read and set on it, and each stage's parameters. This page is made from
the declarations in \`shared/vocabulary/\`, by \`npx vitest run reference -u\`.

**Settled by** names the stage after which an attribute has its value. A rule that is to change it should run straight
after that stage, since a change builds nothing once the stages that read it have run. Rules may also keep
attributes of their own, which are not listed.

| Note | Means |
| - | - |
| Read-only | It is a measure or a record. A rule gives it only to an element that it adds |
| Computed | It is worked out whenever a rule reads it |
| Chosen | It can be set by hand in the inspector |
| Pinned | A pin holds it |
`;

const LISTS = {
  zones: 'a zone’s id',
  items: 'item ids',
  teams: 'a team',
  programs: 'a program’s id',
  kits: 'kit ids',
  planetBiomes: 'a biome of the planet’s table',
  tileTypes: 'a [tile type](detail.md)',
  ...byPresetList(
    (list) =>
      `a [${PRESET_KINDS[list].noun}](presets.md): ${PRESET_KINDS[list].builtIn.map(({ id }) => `\`${id}\``).join(', ')} or the project’s own`,
  ),
};
const code = (word) => `\`${word}\``;
const table = (...rows) =>
  [rows[0], rows[0].map(() => '-'), ...rows.slice(1)].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

function valuesOf({ sort, words, wordsFrom, isOpen, range, unit, usual }) {
  const named = wordsFrom ? LISTS[wordsFrom] : words && words.map(code).join(', ') + (isOpen ? ' or any other' : '');
  const plain = range ? `${range.least} to ${range.most}` : { flag: 'true or false' }[sort];
  const values = named
    ? `${sort === 'list' ? 'list of ' : ''}${named}`
    : [plain ?? (!unit && sort), unit].filter(Boolean).join(' ');
  return usual && typeof usual !== 'object' ? `${values}; usually ${words ? code(usual) : usual}` : values;
}

function sectionOf(kind, stages) {
  const stageName = (id) => (id === undefined ? 'The sketch' : stages.find((stage) => stage.id === id)!.name);
  const rows = new Map();
  for (const [name, attribute] of kind.attributes) {
    if (attribute.keptBy) continue;
    const { meaning, stage, isReadOnly, isComputed, choose, pinnedAfter } = attribute;
    const notes = [isComputed ? 'Computed' : isReadOnly && 'Read-only', choose && 'Chosen', pinnedAfter && 'Pinned'];
    const values = name === 'role' ? code(kind.role) : valuesOf(attribute);
    const cells = [values, meaning, isComputed ? '' : stageName(stage), notes.filter(Boolean).join(', ')];
    // The axes of a point share a row.
    rows.set(cells.join(), [[rows.get(cells.join())?.[0], code(name)].filter(Boolean).join(', '), ...cells]);
  }
  const what = `${kind.isEdge ? 'An edge' : 'A node'} of the type ${code(kind.type)}`;
  return [
    `### ${capitalised(kind.role ?? kind.type)}`,
    `${kind.meaning}. ${what}${kind.role ? `, with the role ${code(kind.role)}` : ''}.`,
    table(['Attribute', 'Values', 'Meaning', 'Settled by', 'Notes'], ...rows.values()),
  ].join('\n\n');
}

function partsOf(surface, title) {
  const project = createProject({ surface });
  const { recipe } = SURFACE_RECORDS[surface];
  const parameters = recipe.stages.flatMap((stage) =>
    Object.entries(operatorOf(recipe, stage)?.parameters ?? {}).map(
      ([name, { label, usual, least, most, unit = '' }]) => [
        `${stage.name} (${code(stage.id)})`,
        code(name),
        label,
        `${usual} ${unit}`,
        `${least} to ${most}`,
      ],
    ),
  );
  const sections = (isFlow) =>
    vocabularyFor(project)
      .filter(({ tier }) => (tier === 'flow') === isFlow)
      .map((kind) => sectionOf(kind, recipe.stages));
  return [
    ...(surface === 'flat' ? ['## The flow', ...sections(true)] : []),
    `## ${title}`,
    ...sections(false),
    `### Parameters of ${title.toLowerCase()}`,
    'Set them in [the recipe](grammar.md#change-the-recipe).',
    table(['Stage', 'Parameter', 'Meaning', 'Usual', 'Range'], ...parameters),
  ];
}

test('the manual’s reference is what the vocabulary declares', async () => {
  const page = [HEAD, ...partsOf('flat', 'A flat level'), ...partsOf('planet', 'A planet')].join('\n\n');
  const options = { ...(await resolveConfig(PAGE)), filepath: PAGE };
  await expect(await format(page, options)).toMatchFileSnapshot(`../../../${PAGE}`);
});
