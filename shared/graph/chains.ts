import { withRoom } from './withRoom';

/** Ends a chain. No member has this number. */
export const END = 0;

const [NEXT, PREVIOUS, OWNER, LINK_WORDS] = [0, 1, 2, 3];
const [FIRST, SIZE, HEAD_WORDS] = [0, 1, 2];
const EMPTY: Int32Array = new Int32Array(0);

/**
 * Doubly linked lists of numbers, one for each type and numbered owner. A member is in one list at most. They lie in
 * typed arrays, so a change makes no garbage and a copy is a few block moves.
 */
export class Chains {
  private links: Int32Array;
  private readonly heads = new Map<string, Int32Array>();

  constructor(original?: Chains) {
    this.links = original?.links.slice() ?? EMPTY;
    for (const [type, heads] of original?.heads ?? []) this.heads.set(type, heads.slice());
  }

  types(): Iterable<string> {
    return this.heads.keys();
  }

  first(type: string, owner: number): number {
    return this.head(type, HEAD_WORDS * owner + FIRST);
  }

  size(type: string, owner: number): number {
    return this.head(type, HEAD_WORDS * owner + SIZE);
  }

  next(member: number): number {
    return this.links[LINK_WORDS * member + NEXT];
  }

  /** `END` for a member of no list. */
  ownerOf(member: number): number {
    const at = LINK_WORDS * member + OWNER;
    return at < this.links.length ? this.links[at] : END;
  }

  add(type: string, owner: number, member: number): void {
    const known = this.heads.get(type) ?? EMPTY;
    const heads = withRoom(known, HEAD_WORDS * (owner + 1));
    if (heads !== known) this.heads.set(type, heads);
    const links = (this.links = withRoom(this.links, LINK_WORDS * (member + 1)));
    const next = heads[HEAD_WORDS * owner + FIRST];
    links[LINK_WORDS * member + NEXT] = next;
    links[LINK_WORDS * member + PREVIOUS] = END;
    links[LINK_WORDS * member + OWNER] = owner;
    if (next !== END) links[LINK_WORDS * next + PREVIOUS] = member;
    heads[HEAD_WORDS * owner + FIRST] = member;
    heads[HEAD_WORDS * owner + SIZE]++;
  }

  /** Does nothing to a member of no list. */
  delete(type: string, member: number): void {
    const { links } = this;
    const heads = this.heads.get(type);
    const owner = this.ownerOf(member);
    if (!heads || owner === END) return;
    const next = links[LINK_WORDS * member + NEXT];
    const previous = links[LINK_WORDS * member + PREVIOUS];
    if (next !== END) links[LINK_WORDS * next + PREVIOUS] = previous;
    if (previous !== END) links[LINK_WORDS * previous + NEXT] = next;
    else heads[HEAD_WORDS * owner + FIRST] = next;
    heads[HEAD_WORDS * owner + SIZE]--;
    links[LINK_WORDS * member + OWNER] = END;
  }

  private head(type: string, at: number): number {
    const heads = this.heads.get(type) ?? EMPTY;
    return at < heads.length ? heads[at] : 0;
  }
}
