import { runProgram } from '../../../shared/rewrite/program';
import { sierpinski } from '../../shared/rewrite/sierpinski';
import { cpuMs, median, timeMs, warmMs, type Case } from '../measure';

/** The nodes of a gasket before its first step, and what each step adds. */
const NODES = { first: 3, perStep: 3 };
const STEPS_TIMED = 200;

function growing(generations: number) {
  const { graph, rules, program } = sierpinski(generations);
  return { graph, steps: runProgram(graph, program, { rules, seedOf: () => 1 }) };
}

function grow(generations: number) {
  const { graph, steps } = growing(generations);
  while (!steps.next().done);
  const expected = (3 * (3 ** generations + 1)) / 2;
  if (graph.countNodes() !== expected) throw new Error(`${graph.countNodes()} nodes grew, and not ${expected}.`);
}

/** The mean time of a step in each of some runs of steps, the first of which starts at this many nodes. */
function stepTimesMs(nodes: number, runs: number) {
  const { steps } = growing(11);
  for (let grown = NODES.first; grown < nodes; grown += NODES.perStep) steps.next();
  return Array.from({ length: runs }, () => {
    const start = cpuMs();
    for (let step = 0; step < STEPS_TIMED; step++) steps.next();
    return (cpuMs() - start) / STEPS_TIMED;
  });
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * The graphs grow from 700 to 1,300 nodes and from 70,000 to 130,000, so each meets one new rule's first search. The
 * times are means, so that collecting garbage counts.
 */
export const rewriteStep: Case = () => {
  grow(8);
  const smallMs = median(
    Array.from({ length: 5 }, () => mean(Array.from({ length: 30 }, () => stepTimesMs(700, 1)[0]))),
  );
  const largeMs = median(Array.from({ length: 3 }, () => mean(stepTimesMs(70_000, 100))));
  const note = `${(1000 * largeMs).toFixed(0)} µs against ${(1000 * smallMs).toFixed(0)} µs`;
  return [
    {
      work: 'A step on 100,000 nodes against one on 1,000',
      value: largeMs / smallMs,
      unit: 'times',
      target: '2',
      note,
    },
  ];
};

export const sierpinskiGasket: Case = () => [
  { work: 'Sierpinski generation 10, fresh', value: timeMs(() => grow(10)), unit: 'ms', target: '20' },
  { work: 'Sierpinski generation 10, warm', value: warmMs(() => grow(10), 3), unit: 'ms', target: '20' },
];
