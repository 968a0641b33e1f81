import type { MeshPart } from '../../shared/world/picture';
import type { Frame } from '../../shared/world/view';

/** A frame whose mesh parts travel beside it: in full, or as a key where the page holds the part already. */
export interface PackedFrame {
  frame: Frame;
  parts?: (MeshPart | string)[];
}

/**
 * One end of the line between the worker and the page. Each end remembers the parts of the last frame that had any,
 * so the two agree for as long as every packed frame is unpacked, in order.
 */
export class FrameLine {
  private held = new Map<string, MeshPart>();

  pack(frame: Frame): PackedFrame {
    const { parts, ...picture } = frame.picture;
    if (!parts) return { frame };
    const packed = parts.map((part) => (this.held.has(part.key) ? part.key : part));
    this.hold(parts);
    return { frame: { ...frame, picture }, parts: packed };
  }

  unpack({ frame, parts: packed }: PackedFrame): Frame {
    if (!packed) return frame;
    const parts = packed.map((part) => (typeof part === 'string' ? this.heldPart(part) : part));
    this.hold(parts);
    return { ...frame, picture: { ...frame.picture, parts } };
  }

  private hold(parts: readonly MeshPart[]): void {
    this.held = new Map(parts.map((part) => [part.key, part]));
  }

  private heldPart(key: string): MeshPart {
    const part = this.held.get(key);
    if (!part) throw new Error(`The mesh part "${key}" was never received.`);
    return part;
  }
}
