import { createProject } from '../../../shared/project/schema';

/** A project from routes such as `a-b: key` and `a>b`. The item `key` is consumable, and the zone `open` is open. */
export function sketch(lines: string[], fields: Record<string, object> = {}) {
  const routes = lines.map((line) => {
    const [id, requires = ''] = line.split(': ');
    const [from, to] = id.split(/[->]/);
    return { id, from, to, oneWay: id.includes('>'), requires, ...fields[id] };
  });
  const bubbles = [...new Set(routes.flatMap(({ from, to }) => [from, to]))].map((id) => ({
    id,
    kind: /^(start|goal)/.exec(id)?.[0] ?? 'place',
    ...fields[id],
  }));
  const items = JSON.stringify([lines, fields]).includes('key') ? [{ id: 'key', consumable: true }] : [];
  return createProject({ zones: [{ id: 'open', open: true }], items, bubbles, routes });
}
