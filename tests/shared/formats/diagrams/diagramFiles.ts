import { importDiagram } from '../../../../shared/formats/importDiagram';
import type { Project } from '../../../../shared/project/schema';

export const read = (text: string | Uint8Array, name: string, options?) =>
  importDiagram(Buffer.from(text), name, options);

/** A project in few words: `Zone/Inner/Bubble`, and `Hall > Yard` or `Hall - Yard`, all by label. */
export function outline({ zones, bubbles, routes }: Project) {
  const pathOf = (id?: string): string => {
    const zone = zones.find((each) => each.id === id);
    return zone ? `${pathOf(zone.parent)}${zone.label}/` : '';
  };
  const labelOf = (id: string) => bubbles.find((each) => each.id === id)!.label;
  return {
    bubbles: bubbles.map(({ zone, label }) => pathOf(zone) + label),
    routes: routes.map(
      ({ from, to, oneWay, label }) => `${labelOf(from)} ${oneWay ? '>' : '-'} ${labelOf(to)}${label && `: ${label}`}`,
    ),
  };
}

export const many = <Item>(count: number, make: (at: number) => Item) =>
  Array.from({ length: count }, (_, at) => make(at));

export const drawio = (...cells: string[]) =>
  `<mxfile vars='{"game":"Ember"}'><diagram name="Keep"><mxGraphModel><root><mxCell id="0"/><mxCell id="1" parent="0"/>${cells.join('')}</root></mxGraphModel></diagram></mxfile>`;

export const vertex = (id, label, [x, y, width = 100, height = 50], style = '', parent = '1') =>
  `<mxCell id="${id}" value="${label}" style="${style}" vertex="1" parent="${parent}"><mxGeometry x="${x}" y="${y}" width="${width}" height="${height}" as="geometry"/></mxCell>`;

export const edge = (from, to, style = '', bends: number[][] = [], parent = '1') =>
  `<mxCell id="${from}-${to}" style="${style}" edge="1" parent="${parent}" source="${from}" target="${to}"><mxGeometry relative="1" as="geometry"><Array as="points">${bends.map(([x, y]) => `<mxPoint x="${x}" y="${y}"/>`).join('')}</Array></mxGeometry></mxCell>`;

export const element = (id, type, [x, y, width = 100, height = 50], more = {}) => ({
  id,
  type,
  x,
  y,
  width,
  height,
  ...more,
});
export const scene = (...elements: object[]) => JSON.stringify({ type: 'excalidraw', version: 2, elements });

/** No reader looks at a chunk's checksum, so it is left at zero. */
export function pngWith(type: string, keyword: string, data: Uint8Array) {
  const body = Buffer.concat([Buffer.from(`${type}${keyword}\0${type === 'zTXt' ? '\0' : ''}`), data]);
  const length = Buffer.alloc(4);
  length.writeUInt32BE(body.length - 4);
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), length, body, Buffer.alloc(4)]);
}
