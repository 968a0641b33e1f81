import type { Frame } from '../../../shared/world';
import { currentLevel, currentProject } from '../../store/projectStore';
import { useWorldStore } from '../../store/worldStore';
import { movesSince, type Moves } from './moves';

/** The moves that the land on show lacks. It may still be that of the level before, whose bubbles can have the same ids. */
export const unbuiltMoves = (frame: Frame): Moves =>
  useWorldStore.getState().report?.level === currentLevel() ? movesSince(frame, currentProject().bubbles) : new Map();
