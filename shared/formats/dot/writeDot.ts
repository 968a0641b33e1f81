import { nameOfStorey } from '../../drawing/storeys';
import type { Bubble, Project, Route, Zone } from '../../project/schema';
import { refuseDeepZones } from '../../project/zones';
import type { RouteStyle } from '../../vocabulary/words';
import { pairsOf, pairsOfProject } from '../diagram/builtFields';

const COLOURS: Partial<Record<RouteStyle, string>> = { challenge: 'red', shortcut: 'forestgreen' };

/** DOT cannot spell a backslash that stands before a quote or at the end, so such a one is doubled. */
const quoteId = (id: string): string => `"${id.replace(/\\+(?="|\n|$)/g, '$&$&').replaceAll('"', '\\"')}"`;

const quoteLabel = (label: string): string =>
  `"${label
    .replace(/["\\]/g, '\\$&')
    .replaceAll('\n', '\\n')
    .replace(/\p{Cc}/gu, ' ')
    .replace(/&(?=#?\w+;)/g, '&amp;')}"`;

const assignments = (pairs: readonly [string, string][]): string[] =>
  pairs.map(([word, value]) => `${word}=${quoteId(value)}`);

function statement(subject: string, ...attributes: (string | undefined)[]): string {
  const given = attributes.filter(Boolean);
  return `${subject}${given.length > 0 ? ` [${given.join(', ')}]` : ''};`;
}

function edgeLine(from: string, to: string, label: string, style: RouteStyle, ...more: string[]): string {
  const colour = COLOURS[style];
  return statement(
    `${quoteId(from)} -> ${quoteId(to)}`,
    label && `label=${quoteLabel(label)}`,
    colour && `color=${colour}`,
    ...more,
  );
}

function routeLines(route: Route): string[] {
  const { from, to, oneWay, label, labelBack, style, styleBack = style } = route;
  const built = assignments(pairsOf('route', route));
  if (oneWay) return [edgeLine(from, to, label, style, ...built)];
  if (label === labelBack && style === styleBack) return [edgeLine(from, to, label, style, 'dir=both', ...built)];
  return [edgeLine(from, to, label, style, ...built), edgeLine(to, from, labelBack, styleBack)];
}

function bubbleLine(bubble: Bubble): string {
  const { id, label, storey } = bubble;
  const beside = storey ? `xlabel=${quoteLabel(nameOfStorey(storey))}` : undefined;
  return statement(
    quoteId(id),
    label && `label=${quoteLabel(label)}`,
    beside,
    ...assignments(pairsOf('bubble', bubble)),
  );
}

const settings = (pairs: readonly [string, string][]): string[] => assignments(pairs).map((each) => `${each};`);

const block = (heading: string, lines: string[]): string[] => [
  `${heading} {`,
  ...lines.map((line) => `  ${line}`),
  '}',
];

/** The diagram's zones, bubbles and routes, with their labels and how they are built. DOT has no place for the rest of a project. */
export function writeDot(project: Project): string {
  const { zones, bubbles, routes } = project;
  refuseDeepZones({ zones });
  const contentsOf = (zoneId?: string): string[] => [
    ...zones.filter(({ parent }) => parent === zoneId).flatMap(cluster),
    ...bubbles.filter(({ zone }) => zone === zoneId).map(bubbleLine),
  ];
  const cluster = (zone: Zone): string[] =>
    block(`subgraph ${quoteId(zone.id)}`, [
      `cluster=true;`,
      `label=${quoteLabel(zone.label || zone.id)};`,
      ...settings(pairsOf('area', zone)),
      ...contentsOf(zone.id),
    ]);
  return `${block('digraph', [...settings(pairsOfProject(project)), ...contentsOf(), ...routes.flatMap(routeLines)]).join('\n')}\n`;
}
