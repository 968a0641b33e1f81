import type { SURFACES, Tier } from './scope';

/** Text in the rule language, such as `a.depth < b.depth and way.requires == ""`. */
export type Expression = string;
export type Assignments = Record<string, Expression>;

export interface NodePattern {
  /** Without a type, the node is a wildcard. */
  type?: string;
}

export interface EdgePattern {
  type?: string;
  from: string;
  to: string;
  /** Unless this is set, the edge matches whichever way the graph's edge points. */
  directed?: boolean;
}

/** Elements by the names that expressions and the replacement know them by. */
export interface Pattern {
  nodes?: Record<string, NodePattern>;
  edges?: Record<string, EdgePattern>;
  /** All must hold. */
  where?: Expression[];
}

/** A prefix that starts so takes the place of the type in an id too. Ids key the chance, so it keeps what a region would have drawn. */
export const AS_A_REGION = 'region:';

export interface NewNode {
  type: string;
  /** Text to put before the hash in the new element's local id. An item needs one, as its id must start with a letter. */
  prefix?: string;
  /** A matched element whose attributes are copied before `set` applies. */
  copy?: string;
  set?: Assignments;
}

export interface NewEdge extends NewNode {
  from: string;
  to: string;
}

/** Whatever the replacement does not mention is kept. Every expression sees the graph as it was matched. */
export interface Replacement {
  /** New nodes. A fresh item is a new node of the type `item`. */
  nodes?: Record<string, NewNode>;
  edges?: Record<string, NewEdge>;
  set?: Record<string, Assignments>;
  /** By edge: the end that lies at the node `at` moves to the node `to`. */
  reconnect?: Record<string, { at: string; to: string }>;
  /** By node: the node that takes over its edges. Loops and twins that this would make are dropped. */
  merge?: Record<string, string>;
  /** Removing a node removes its edges, matched or not. */
  remove?: string[];
}

export interface Rule {
  id: string;
  name: string;
  /** One line on what it does, or when to use it. */
  description: string;
  level: Tier;
  /** Set for a rule of one surface's recipe, where the other may have its own by the same id. */
  surface?: (typeof SURFACES)[number];
  match: Pattern;
  /** Each is one joint pattern that extends the match. If any is found, there is no match. */
  forbid?: Pattern[];
  replace: Replacement;
  /** Checked on the rewritten graph. If any fails, the step is taken back. */
  guard?: Expression[];
  /** How strongly a match is preferred to its rivals. The default is 1. */
  weight?: Expression;
  /** The share of matches that count at all, decided for each by keyed chance. The default is 1. */
  chance?: Expression;
  /** The most times that one run of a program applies it. */
  limit?: number;
}

/** A part that is `off` stays in the program, and makes no step. */
export type Program = { off?: boolean } &
  /** One application, of the best match among the rules. */
  (
    | { kind: 'once'; rules: string[] }
    /** Runs the flow program that has this id. */
    | { kind: 'call'; program: string }
    | { kind: 'sequence'; steps: Program[] }
    | { kind: 'times'; count: number; body: Program }
    /** Repeats its body while that makes a step. */
    | { kind: 'while'; body: Program }
    /** Runs its body with the first of `tries` draws of chance after which every goal holds of `level`. */
    | { kind: 'retry'; tries: number; until: Expression[]; body: Program }
    /** One of the options that can make a step, by weight. */
    | { kind: 'choice'; options: { weight: number; body: Program }[] }
  );
