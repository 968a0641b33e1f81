import type { Project, Route } from '../../project/schema';
import { refuseDeepZones } from '../../project/zones';
import { pairsOf, pairsOfProject } from '../diagram/builtFields';
import { remarkOn } from './remarks';

const KEYWORDS =
  /^(end|graph|flowchart|subgraph|direction|style|class|classDef|linkStyle|click|default|call|href|interpolate)/i;

/** Mermaid has no quoted ids, so one that it cannot spell is numbered. */
function namer(ids: readonly string[]): (id: string, kind: 'bubble' | 'zone') => string {
  const names = new Map<string, string>();
  const taken = new Set<string>();
  return (id, kind) => {
    const key = `${kind} ${id}`;
    let name = names.get(key);
    if (name !== undefined) return name;
    const isFit = /^[A-Za-z0-9]\w*$/.test(id) && !KEYWORDS.test(id) && !taken.has(id);
    for (let count = names.size + 1; name === undefined; count++) {
      if (isFit) name = id;
      else if (!taken.has(`n${count}`) && !ids.includes(`n${count}`)) name = `n${count}`;
    }
    names.set(key, name);
    taken.add(name);
    return name;
  };
}

const quoted = (text: string): string =>
  `"${text.replace(/[\s\p{Cc}]+/gu, ' ').replace(/["#&<>`\\%]/g, (sign) => `#${sign.charCodeAt(0)};`)}"`;

/** The diagram's zones, bubbles and routes, with their labels and how they are built. */
export function writeMermaid(project: Project): string {
  const { zones, bubbles, routes } = project;
  refuseDeepZones({ zones });
  const nameOf = namer([...bubbles, ...zones].map(({ id }) => id));
  for (const { id } of bubbles) nameOf(id, 'bubble');
  const contentsOf = (zoneId?: string): string[] => [
    ...zones
      .filter(({ parent }) => parent === zoneId)
      .flatMap(({ id, label }) => [
        `subgraph ${nameOf(id, 'zone')}[${quoted(label || id)}]`,
        ...contentsOf(id).map((line) => `  ${line}`),
        'end',
      ]),
    ...bubbles
      .filter(({ zone }) => zone === zoneId)
      .map(({ id, label }) => `${nameOf(id, 'bubble')}([${quoted(label || id)}])`),
  ];
  const link = (from: string, arrow: string, label: string, to: string): string =>
    `${nameOf(from, 'bubble')} ${arrow}${label && `|${quoted(label)}|`} ${nameOf(to, 'bubble')}`;
  const linksOf = ({ from, to, oneWay, label, labelBack }: Route): string[] => {
    if (!oneWay && label !== labelBack) return [link(from, '-->', label, to), link(to, '-->', labelBack, from)];
    return [link(from, oneWay ? '-->' : '---', label, to)];
  };
  const lines = [
    ...contentsOf(),
    ...routes.flatMap(linksOf),
    ...remarkOn([], pairsOfProject(project)),
    ...zones.flatMap((zone) => remarkOn([nameOf(zone.id, 'zone')], pairsOf('area', zone))),
    ...bubbles.flatMap((bubble) => remarkOn([nameOf(bubble.id, 'bubble')], pairsOf('bubble', bubble))),
    ...routes.flatMap((route) =>
      remarkOn([nameOf(route.from, 'bubble'), nameOf(route.to, 'bubble')], pairsOf('route', route)),
    ),
  ];
  return `flowchart LR\n${lines.map((line) => `  ${line}\n`).join('')}`;
}
