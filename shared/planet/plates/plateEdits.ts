import type { Point } from '../../geometry/plane';
import type { GraphNode } from '../../graph/elements';
import { together } from '../../project/edits/change';
import { chooseAttribute, chosenAttribute, type AttributeOf } from '../../project/edits/overrides';
import type { Edit, Project } from '../../project/schema';
import { poleFor, vectorAttributes } from './motion';

type Choices = Pick<Project, 'overrides'>;

/** These choices are made after welding, so that they change one plate and set off no other welds. */
const slot = (target: string, attribute: string): AttributeOf => ({ target, stage: 'weld', attribute });
const POLE = ['poleX', 'poleY', 'poleZ'];

/** Gives a plate an eastward and northward speed or, without one, leaves its motion to the recipe again. */
export function steerPlate(plate: GraphNode, heading: Point | undefined): Edit {
  const pole = heading && vectorAttributes('pole', poleFor(plate, heading));
  return together(...POLE.map((axis) => chooseAttribute(slot(plate.id, axis), pole?.[axis])));
}

export const isSteered = (choices: Choices, plate: string): boolean =>
  chosenAttribute(choices, slot(plate, POLE[0])) !== undefined;

/** The plate with the motion that was chosen for it, which the world may not have caught up with. */
export function asSteered(choices: Choices, plate: GraphNode): GraphNode {
  const pole = POLE.map((axis) => [axis, chosenAttribute(choices, slot(plate.id, axis)) ?? plate.attributes[axis]]);
  return { ...plate, attributes: { ...plate.attributes, ...Object.fromEntries(pole) } };
}

/** Makes `plate` part of `host` or, without one, frees it again. */
export const weldPlate = (plate: string, host: string | undefined): Edit =>
  chooseAttribute(slot(plate, 'weldTo'), host);

export const isWeldedByHand = (choices: Choices, plate: string): boolean =>
  chosenAttribute(choices, slot(plate, 'weldTo')) !== undefined;
