/** Where Excalidraw keeps a scene: in a file of its own, on the clipboard, in a picture, or in a note of Obsidian's. */
import { latin1toString } from '@exodus/bytes/single-byte.js';
import { strToU8 } from 'fflate';
import { z } from 'zod';
import { InputError } from '../../text/inputError';
import { chunkInPng, inflated, orDamaged } from '../diagram/unpack';

const MEDIA_TYPE = 'application/vnd.excalidraw+json';
const SVG_PAYLOAD = /<!-- payload-start -->([^<]*)</;

const envelopeSchema = z.object({ encoded: z.string(), compressed: z.boolean() });

const isJson = (text: string): boolean => /^\s*\{/.test(text);
const isInSvg = (text: string): boolean => /^\s*</.test(text) && text.includes(`payload-type:${MEDIA_TYPE}`);
const isInNote = (text: string): boolean => text.startsWith('---') && /^excalidraw-plugin:/m.test(text);

export const looksLikeExcalidraw = (text: string): boolean =>
  isJson(text) ? /"type"\s*:\s*"excalidraw(\/clipboard)?"/.test(text) : isInSvg(text) || isInNote(text);

/** The envelope is JSON with a character for each byte, and holds the scene in the same way. The first ones had none. */
function opened(envelope: string, fileName: string): string {
  const { data } = envelopeSchema.safeParse(JSON.parse(envelope));
  const bytes = strToU8(data?.encoded ?? envelope, true);
  return data?.compressed ? inflated(bytes, fileName) : new TextDecoder().decode(bytes);
}

export function excalidrawInPng(bytes: Uint8Array, fileName: string): string | undefined {
  const chunk = chunkInPng(bytes, [MEDIA_TYPE]);
  return chunk && orDamaged(fileName, '', () => opened(latin1toString(chunk.data), fileName));
}

/** The scene's own JSON. */
export function sceneIn(text: string, fileName: string): string {
  if (isInSvg(text)) return orDamaged(fileName, '', () => opened(atob(SVG_PAYLOAD.exec(text)?.[1] ?? ''), fileName));
  if (!isInNote(text)) return text;
  const [, plain] = /^#+ Drawing\n+```json\n([^]*?)(?:\n```|$(?![^]))/m.exec(text) ?? [];
  if (plain) return plain;
  const remedy = 'In Obsidian, run "Decompress current Excalidraw file", or export it as an .excalidraw file.';
  throw new InputError(fileName, '', `the drawing in this note is compressed. ${remedy}`);
}
