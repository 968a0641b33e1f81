import { elementId, kindOf, localIdOf } from '../graph/elementId';
import type { GraphNode } from '../graph/elements';
import type { Graph } from '../graph/graph';
import { nameOf } from '../graph/read';
import { boardOf, giversAt, requirementOf, serves, type BoardMove } from '../logic/board';
import { ownIdOf, type OpenedLevel } from '../logic/campaign/joinLevels';
import { Game, type PlayProgress } from '../logic/game';
import { NESTED } from '../logic/nested';
import { powersIn, type Power } from '../obstacles/powers';
import { replaceItemsIn } from '../project/requirement';
import { BUBBLE, isWinningStart, ROUTE } from '../vocabulary/flowKinds';
import { objectiveOf } from './objectives';

/** A step to another level, and the bubble that it comes to there. */
export interface LevelChange {
  leads: 'in' | 'out';
  to: string;
  name: string;
}

/** One direction of a route. */
export interface RouteWay {
  passage: { route: string };
  from: string;
  to: string;
}

/** The logic's own game, asked in the terms of one level and answering in words. */
export class Rules {
  /** The graph may be a campaign's, whose ids `idOf` gives for the level's own. */
  constructor(
    private readonly graph: Graph,
    readonly team: string | undefined,
    private readonly idOf = (element: string): string => element,
    readonly game = new Game(boardOf(graph, { team, countsAll: true })),
  ) {}

  /** For another level of the same campaign. */
  within({ idOf }: OpenedLevel): Rules {
    return new Rules(this.graph, this.team, idOf, this.game);
  }

  nameOf(id: string): string {
    const element = this.graph.element(kindOf(id) === 'item' ? id : this.idOf(id));
    return element ? nameOf(element) : localIdOf(id);
  }

  /** The ways in which the player can pass from a bubble to another level. */
  crossingsAt(bubble: string): LevelChange[] {
    const room = this.game.board.roomOf.get(this.idOf(bubble));
    const around = NESTED.inside(this.graph.node(this.idOf(bubble)));
    return (room?.exits ?? []).flatMap(({ to: { id } }): LevelChange[] => {
      const node = this.graph.node(id);
      const leads = NESTED.inside(node) === room?.id ? 'in' : id === around ? 'out' : undefined;
      return node && leads ? [{ leads, to: ownIdOf(id), name: nameOf(node) }] : [];
    });
  }

  objective(): string {
    return objectiveOf(this.graph, this.team);
  }

  itemName(item: string): string {
    return this.nameOf(elementId('item', item));
  }

  /** Whether the way can be passed with nothing spent. */
  isOpen(progress: PlayProgress, approach: RouteWay): boolean {
    const move = this.moveOf(approach);
    return move !== undefined && this.game.isOpen(progress, move);
  }

  /** Whether the player may go that way at all, whatever it takes. */
  leadsOn(approach: RouteWay): boolean {
    return this.moveOf(approach) !== undefined;
  }

  isPaidFor(progress: PlayProgress, approach: RouteWay): boolean {
    return this.game.isSet(progress, this.moveOf(approach)?.flag);
  }

  unlock(progress: PlayProgress, approach: RouteWay): readonly PlayProgress[] {
    const move = this.moveOf(approach);
    return move ? this.game.unlock(progress, move) : [];
  }

  whyShut(approach: RouteWay): string {
    const [route, move] = [this.graph.edge(this.idOf(approach.passage.route)), this.moveOf(approach)];
    if (route && move) return `Locked: needs ${this.inWords(requirementOf(route, move.isBack))}`;
    return route && !serves(route, this.team) ? `Only for team ${ROUTE.team(route)}` : 'No way back by this route';
  }

  /** The outcomes of a visit, or words for what the bubble is still waiting for. */
  visit(progress: PlayProgress, bubble: string): readonly PlayProgress[] | string {
    const [{ game, graph }, id] = [this, this.idOf(bubble)];
    const [room, node] = [game.board.roomOf.get(id), graph.node(id)];
    if (!room || !node) return [progress];
    const outcomes = game.visit(progress, room);
    const waiting = giversAt(node, graph, this.team).find((giver) =>
      game.isPending(progress, game.board.flagOf.get(giver.id)),
    );
    if (!room.lock || outcomes[0] !== progress || !waiting) return outcomes;
    const needs = this.inWords(requirementOf(waiting));
    return room.isGoal && isWinningStart(waiting)
      ? `Come back with ${needs} to win`
      : `${nameOf(waiting)} needs ${needs}`;
  }

  hasMoreToGive(progress: PlayProgress, bubble: string): boolean {
    return this.game.isPending(progress, this.game.board.roomOf.get(this.idOf(bubble))?.flag);
  }

  /** What to tell a player whose visit has taken them from one progress to another. */
  newsOf(bubble: string, before: PlayProgress, after: PlayProgress): string {
    const node = this.graph.node(this.idOf(bubble));
    const { flagOf } = this.game.board;
    const isNew = ({ id }: GraphNode): boolean =>
      this.game.isPending(before, flagOf.get(id)) && this.game.isSet(after, flagOf.get(id));
    const items = (node ? giversAt(node, this.graph, this.team) : []).filter(isNew).flatMap(BUBBLE.grants);
    const isComplete = NESTED.completes(node) && !this.hasMoreToGive(after, bubble);
    return [
      isComplete && 'Level complete',
      items.length > 0 && `Picked up ${items.map((item) => this.itemName(item)).join(', ')}`,
    ]
      .filter(Boolean)
      .join('. ');
  }

  spentBetween(before: PlayProgress, after: PlayProgress): string {
    return this.game.board.stocks
      .flatMap((stock) => {
        const count = this.game.countOf(before, stock) - this.game.countOf(after, stock);
        return count > 0 ? [`${count > 1 ? `${count} ` : ''}${this.itemName(stock.id)}`] : [];
      })
      .join(' and ');
  }

  /** How many of each item are held. */
  held(progress: PlayProgress): Map<string, number> {
    const counts = this.game.board.stocks.map((stock) => [stock.id, this.game.countOf(progress, stock)] as const);
    return new Map(counts.filter(([, count]) => count > 0));
  }

  /** Those of the items that are held which have an ability. */
  powersHeld(progress: PlayProgress): Power[] {
    const powers = powersIn(this.graph);
    const held = powers.length > 0 ? this.held(progress) : undefined;
    return powers.filter(({ item }) => held?.has(item));
  }

  private inWords(requirement: string): string {
    return replaceItemsIn(requirement, (item) => this.itemName(item));
  }

  private moveOf({ passage, from, to }: RouteWay): BoardMove | undefined {
    const [route, far] = [passage.route, to].map(this.idOf);
    return this.game.board.roomOf
      .get(this.idOf(from))
      ?.exits.find((exit) => exit.route === route && exit.to.id === far);
  }
}
