import { transfer } from 'comlink';
import type { WorldEvent } from './worldService';

function buffersIn(value: unknown): ArrayBufferLike[] {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  return typeof value === 'object' && value ? Object.values(value).flatMap(buffersIn) : [];
}

/** A planet is too large for the page to copy without a pause, so the copy is made here and its buffers are handed over. */
export function handedOver(event: WorldEvent): WorldEvent {
  if (!('frame' in event)) return event;
  const { picture } = event.frame.frame;
  if (!picture.planet) return event;
  const planet = (picture.planet = structuredClone(picture.planet));
  return transfer(event, [...new Set(buffersIn(planet))]);
}
