import type { Bubble, Project, Route, Zone } from '../../project/schema';
import { refuseDeepZones } from '../../project/zones';
import type { RouteStyle } from '../../vocabulary/words';

const COLOURS: Partial<Record<RouteStyle, string>> = { challenge: 'red', shortcut: 'forestgreen' };

/** DOT cannot spell a backslash that stands before a quote or at the end, so such a one is doubled. */
const quoteId = (id: string): string => `"${id.replace(/\\+(?="|\n|$)/g, '$&$&').replaceAll('"', '\\"')}"`;

const quoteLabel = (label: string): string =>
  `"${label
    .replace(/["\\]/g, '\\$&')
    .replaceAll('\n', '\\n')
    .replace(/\p{Cc}/gu, ' ')
    .replace(/&(?=#?\w+;)/g, '&amp;')}"`;

function edgeLine(from: string, to: string, label: string, style: RouteStyle, ...more: string[]): string {
  const colour = COLOURS[style];
  const attributes = [label && `label=${quoteLabel(label)}`, colour && `color=${colour}`, ...more].filter(Boolean);
  return `${quoteId(from)} -> ${quoteId(to)}${attributes.length > 0 ? ` [${attributes.join(', ')}]` : ''};`;
}

function routeLines({ from, to, oneWay, label, labelBack, style, styleBack = style }: Route): string[] {
  if (oneWay) return [edgeLine(from, to, label, style)];
  if (label === labelBack && style === styleBack) return [edgeLine(from, to, label, style, 'dir=both')];
  return [edgeLine(from, to, label, style), edgeLine(to, from, labelBack, styleBack)];
}

const bubbleLine = ({ id, label }: Bubble): string => `${quoteId(id)}${label && ` [label=${quoteLabel(label)}]`};`;

const block = (heading: string, lines: string[]): string[] => [
  `${heading} {`,
  ...lines.map((line) => `  ${line}`),
  '}',
];

/** The diagram's zones, bubbles and routes, with their labels. DOT has no place for the rest of a project. */
export function writeDot({ zones, bubbles, routes }: Project): string {
  refuseDeepZones({ zones });
  const contentsOf = (zoneId?: string): string[] => [
    ...zones.filter(({ parent }) => parent === zoneId).flatMap(cluster),
    ...bubbles.filter(({ zone }) => zone === zoneId).map(bubbleLine),
  ];
  const cluster = ({ id, label }: Zone): string[] =>
    block(`subgraph ${quoteId(id)}`, [`cluster=true;`, `label=${quoteLabel(label || id)};`, ...contentsOf(id)]);
  return `${block('digraph', [...contentsOf(), ...routes.flatMap(routeLines)]).join('\n')}\n`;
}
