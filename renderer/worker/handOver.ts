import { transfer } from 'comlink';
import type { WorldEvent } from './worldService';

/** A planet is too large for the page to copy without a pause, so the copy is made here and its buffers are handed over. */
export function handedOver(event: WorldEvent): WorldEvent {
  if (!('frame' in event)) return event;
  const { picture } = event.frame.frame;
  if (!picture.planet) return event;
  const planet = (picture.planet = structuredClone(picture.planet));
  const members: unknown[] = [...Object.values(planet), ...Object.values(planet.columns).map(({ values }) => values)];
  const buffers = members.flatMap((member) => (ArrayBuffer.isView(member) ? member.buffer : []));
  return transfer(event, [...new Set(buffers)]);
}
