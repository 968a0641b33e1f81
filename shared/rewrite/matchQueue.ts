import FlatQueue from 'flatqueue';
import { isEdge, type Change, type GraphElement, type Patch } from '../graph/elements';
import { otherEnd } from '../graph/graph';
import { append } from '../graph/grouped';
import { changedId, netChanges } from '../graph/patch';
import { attributeOf, sameValue } from '../graph/values';
import type { CompiledRule } from './compileRule';
import { isVolatile, type Dependencies, type Scope } from './expression/graphExpression';
import {
  bind,
  boundIds,
  firstFailing,
  firstForbidden,
  matchKeyOf,
  PLACING_EFFORT,
  priorityOf,
  searchEverywhere,
} from './match';
import { rewriteMatch } from './replacement';
import { fitsType } from './search';

export interface QueuedMatch {
  readonly ids: readonly string[];
  readonly key: string;
  readonly priority: number;
}

/** Candidates by the id of the element whose change they wait for. */
type Watchers = Map<string, QueuedMatch[]>;

const endsOf = (element: GraphElement | undefined): string[] =>
  element && isEdge(element) ? [element.from, element.to] : [];

/**
 * One rule's matches, best first, kept up to date as the graph changes.
 *
 * A change only ever adds candidates, by a search from the changed element. Whether a candidate is a match is settled
 * when it reaches the top of the heap. One that something else is blocking (a forbidden pattern, a computed attribute,
 * the guard) then waits until that thing changes. So a step beside a hub does not revisit the hub's other matches.
 */
export class MatchQueue {
  private readonly heap = new FlatQueue<QueuedMatch>();
  /** The newest candidate with each key. Older ones are skipped wherever they turn up. */
  private readonly live = new Map<string, QueuedMatch>();
  private readonly watchingElement: Watchers = new Map();
  private readonly watchingAround: Watchers = new Map();
  private watchingAll: QueuedMatch[] = [];
  /** The best match, for as long as it is bound in the scope and nothing has changed. */
  private best: QueuedMatch | undefined;
  /** What has happened to the graph, and has yet to be taken in. */
  private unseen: Patch[] = [];

  constructor(
    readonly compiled: CompiledRule,
    private readonly scope: Scope,
  ) {
    this.restart();
  }

  /** The best match, which is left bound in the scope. */
  peek(): QueuedMatch | undefined {
    if (this.unseen.length > 0) this.catchUp();
    while (!this.best) {
      const top = this.heap.peek();
      if (!top) return undefined;
      if (this.settle(top)) this.best = top;
      else this.heap.pop();
    }
    return this.best;
  }

  /** Applies the best match. If its guard fails, or it changes nothing, it is set aside and nothing is returned. */
  applyBest(): Patch | undefined {
    const best = this.peek();
    if (!best) return undefined;
    this.best = undefined;
    const { replacement } = this.compiled;
    const patch = rewriteMatch(replacement, this.scope);
    if (patch?.length) return patch;
    this.heap.pop();
    for (const id of best.ids) append(this.watchingAround, id, best);
    if (replacement.reads.global) this.watchingAll.push(best);
    return undefined;
  }

  /** Tells of a change to the graph. It is taken in when a match is next asked for. */
  notify(patch: Patch): void {
    this.unseen.push(patch);
  }

  private catchUp(): void {
    const { unseen } = this;
    this.unseen = [];
    this.best = undefined;
    if (this.compiled.global) return this.restart();
    // One step seldom changes an element twice, but a run of them may change a hub every time.
    const changes = unseen.length === 1 ? unseen[0] : netChanges(unseen.flat());
    const woken = this.watchingAll;
    this.watchingAll = [];
    if (this.watchingElement.size + this.watchingAround.size > 0) {
      for (const change of changes) this.collectWatchers(change, woken);
    }
    for (const candidate of woken) {
      if (this.live.get(candidate.key) !== candidate) continue;
      this.live.delete(candidate.key);
      if (bind(this.compiled, candidate.ids, this.scope)) this.offer();
    }
    for (const { before, after } of changes) {
      const latest = after && this.couldMatchAnew(before, after) && this.scope.graph.element(after.id);
      if (latest) this.searchFrom(latest, !before);
    }
  }

  private restart(): void {
    for (const each of [this.heap, this.live, this.watchingElement, this.watchingAround]) each.clear();
    this.watchingAll = [];
    searchEverywhere(this.compiled, this.scope, this.offer);
  }

  /** Queues what is bound in the scope. It returns false, which tells a search to go on. */
  private readonly offer = (): boolean => {
    const { compiled, scope } = this;
    scope.allowance?.(PLACING_EFFORT);
    const ids = boundIds(compiled, scope);
    const candidate = { ids, key: matchKeyOf(compiled, ids), priority: priorityOf(compiled, scope) };
    this.live.set(candidate.key, candidate);
    if (candidate.priority < Infinity) this.heap.push(candidate, candidate.priority);
    if (compiled.weight && isVolatile(compiled.weight.reads)) this.wait(candidate, compiled.weight.reads);
    return false;
  };

  /** Whether the candidate is a match now. If not, it is forgotten or made to wait. */
  private settle(candidate: QueuedMatch): boolean {
    const { compiled, scope } = this;
    if (this.live.get(candidate.key) !== candidate) return false;
    const isBound = bind(compiled, candidate.ids, scope);
    const failing = isBound ? firstFailing(compiled.shape.conditions, scope) : undefined;
    if (!isBound || (failing && !isVolatile(failing.reads))) {
      this.live.delete(candidate.key);
      return false;
    }
    if (failing) {
      this.wait(candidate, failing.reads);
      return false;
    }
    const forbidden = firstForbidden(compiled, scope);
    if (!forbidden) return true;
    this.wait(candidate, forbidden.reads);
    for (let slot = candidate.ids.length; slot < forbidden.slotCount; slot++) {
      append(this.watchingElement, scope.slots[slot].id, candidate);
    }
    return false;
  }

  private wait(candidate: QueuedMatch, { slots, around, global }: Dependencies): void {
    if (global) {
      this.watchingAll.push(candidate);
      return;
    }
    for (const slot of slots) {
      append(around.has(slot) ? this.watchingAround : this.watchingElement, this.scope.slots[slot].id, candidate);
    }
  }

  private collectWatchers(change: Change, woken: QueuedMatch[]): void {
    const collect = (watchers: Watchers, id: string): void => {
      for (const candidate of watchers.get(id) ?? []) woken.push(candidate);
      watchers.delete(id);
    };
    const id = changedId(change);
    collect(this.watchingElement, id);
    for (const near of [id, ...endsOf(change.before), ...endsOf(change.after)]) collect(this.watchingAround, near);
    if (!this.compiled.readsNeighbours) return;
    for (const edge of this.scope.graph.unorderedEdgesAt(id)) {
      collect(this.watchingAround, edge.id);
      collect(this.watchingAround, otherEnd(edge, id));
    }
  }

  private couldMatchAnew(before: GraphElement | undefined, after: GraphElement): boolean {
    if (before?.type !== after.type) return true;
    if (isEdge(before) && isEdge(after) && (before.from !== after.from || before.to !== after.to)) return true;
    for (const name of this.compiled.searchedAttributes) {
      if (!sameValue(attributeOf(before.attributes, name), attributeOf(after.attributes, name))) return true;
    }
    return false;
  }

  private searchFrom(element: GraphElement, isNew: boolean): void {
    const { edgeRoots, loneRoots, nodeRoots } = this.compiled;
    for (const { role, search } of isEdge(element) ? edgeRoots : isNew ? loneRoots : nodeRoots) {
      if (!fitsType(role, element.type)) continue;
      this.scope.slots[role.slot] = element;
      search(this.scope, this.offer);
    }
  }
}
