import {
  AS_A_REGION,
  type Assignments,
  type Expression,
  type NewNode,
  type Pattern,
  type Rule,
} from '../../rewrite/rule';
import { ruleSchema } from '../records/grammarSchema';

/** In version 1, each of these was a region with that `role`. */
const PIECES = 'well stake lane lot person chest tree wall path corner ford gate tower bridge door'.split(' ');
const listOf = (words: readonly string[]): Expression => `[${words.map((word) => `"${word}"`).join(', ')}]`;
const pieceIn = (expression = ''): string | undefined => PIECES.find((piece) => expression.trim() === `"${piece}"`);

const SPEAKS_OF_PIECES = new RegExp(`"(${PIECES.join('|')})\\\\"|\\.(use|home|space)\\b`);
const ROLE_TEST = /"(?:[^"\\]|\\.)*"|\b(\w+)\.role\b(\s*(?:==|!=|in)\s*(?:"\w*"|\[[\w", ]*\]))?/g;

const readingTypes = (expression: Expression): Expression =>
  expression.replace(ROLE_TEST, (whole, name: string | undefined, test: string = '') => {
    const words = test.match(/"\w*"/g) ?? [];
    const pieces = words.filter(pieceIn);
    if (name === undefined || (words.length > 0 && pieces.length === 0)) return whole;
    return words.length > 0 && pieces.length === words.length
      ? `${name}.type${test}`
      : `(${name}.type == "region" ? ${name}.role : ${name}.type)${test}`;
  });

/** A node that could be a region or a piece becomes a wildcard, unless a condition says which it is. */
function retypeMatched(pattern: Pattern): void {
  const where = (pattern.where ??= []);
  for (const [name, node] of Object.entries(pattern.nodes ?? {})) {
    if (node.type !== 'region' || where.some((each) => new RegExp(`^${name}\\.role == "\\w+"$`).test(each))) continue;
    const at = where.findIndex((each) => PIECES.some((piece) => each === `${name}.type == "${piece}"`));
    node.type = at < 0 ? undefined : pieceIn(where.splice(at, 1)[0].split('==')[1]);
    if (at < 0) where.push(`${name}.type in ${listOf(['region', ...PIECES])}`);
  }
}

function retypeSet(set: Assignments): void {
  const { role } = set;
  if (role === undefined) return;
  if (pieceIn(role)) delete set.role;
  set.type = pieceIn(role)
    ? role
    : /^"\w*"$/.test(role)
      ? '"region"'
      : `(${role}) in ${listOf(PIECES)} ? (${role}) : "region"`;
}

function retypeAdded(node: NewNode, matched: Pattern): void {
  const set = (node.set ??= {});
  const piece = pieceIn(set.role);
  if (piece) {
    Object.assign(node, { type: piece, prefix: AS_A_REGION + (node.prefix ?? '') });
    delete set.role;
  } else if (set.role !== undefined) retypeSet(set);
  else if (node.copy !== undefined && matched.nodes?.[node.copy]) set.type = `${node.copy}.type`;
}

function migrate(rule: Rule): void {
  const { nodes = {}, edges = {}, set = {} } = rule.replace;
  const patterns = [rule.match, ...(rule.forbid ?? [])];
  const sets = [...Object.values(set), ...Object.values({ ...nodes, ...edges }).map((each) => each.set ?? {})];
  for (const each of sets) for (const name in each) each[name] = readingTypes(each[name]);
  for (const each of patterns) each.where &&= each.where.map(readingTypes);
  rule.guard &&= rule.guard.map(readingTypes);
  rule.weight &&= readingTypes(rule.weight);
  rule.chance &&= readingTypes(rule.chance);
  for (const name in set) if (rule.match.nodes?.[name]) retypeSet(set[name]);
  for (const node of Object.values(nodes)) if (node.type === 'region') retypeAdded(node, rule.match);
  patterns.forEach(retypeMatched);
}

/** Only a rule that names a piece, or that runs once there are pieces, can have met one. The recipe must still be whole. */
export function withPiecesAsTypes(data: Record<string, unknown>): Record<string, unknown> {
  if (!Array.isArray(data.rules)) return data;
  const stages: unknown[] = Array.isArray(data.flatRecipe) ? data.flatRecipe : [];
  const first = stages.findIndex((stage) => /"(survey-villages|trace-strokes)"/.test(JSON.stringify(stage)));
  let late = JSON.stringify(first < 0 ? [] : stages.slice(first));
  if (late.includes('"call"')) late += JSON.stringify(data.programs);
  const rules = data.rules.map((saved: unknown) => {
    // What is no rule is left for the schema to refuse.
    const { data: rule } = ruleSchema.safeParse(saved);
    if (rule?.level !== 'regions' || rule.surface === 'planet') return saved;
    const { match, forbid, replace } = rule;
    if (SPEAKS_OF_PIECES.test(JSON.stringify([match, forbid, replace])) || late.includes(JSON.stringify(rule.id)))
      migrate(rule);
    return rule;
  });
  return { ...data, rules };
}
