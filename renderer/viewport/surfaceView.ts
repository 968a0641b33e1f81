import type { ComponentType } from 'react';
import type { Vector3, WebGLRenderer } from 'three';
import type { Vec3 } from '../../shared/geometry';
import type { Project, Stroke } from '../../shared/project';
import type { Frame } from '../../shared/world';
import type { Quality } from './look/quality';
import type { PaneLabel, PlacedLabel } from './paneLabels';
import type { Work } from './work';

export type PointerAt = Pick<PointerEvent, 'clientX' | 'clientY'>;

export interface PaneSize {
  width: number;
  height: number;
}

/** What the pane gives to a view. */
export interface ViewHost {
  readonly renderer: WebGLRenderer;
  /** From the pane's top left. */
  pixelOf(pointer: PointerAt): [x: number, y: number];
  onMovedByHand(): void;
}

/** One surface's camera, drawing and picking. The pane calls it, and owns the canvas and all the timing. */
export interface SurfaceView {
  /** Before the first frame, and whenever the quality changes or the context has lost what it held. */
  restart(quality: Quality): void;
  /** What `change` reads besides the frame. After a failure, it is tried again only once these differ. */
  inputs(): unknown[];
  /** Brings the drawing up to what the stores said as it began, behind the picture that is on the screen. */
  change(frame: Frame, size: PaneSize): Work;
  /** A `change` has stopped part way. */
  forgetWhatIsMade(): void;
  /** Draws only if something differs. It returns all that the labels depend on, or nothing while there is no picture. */
  draw(size: PaneSize, isResized: boolean): unknown[] | undefined;
  /** The most wanted first. */
  labels(size: PaneSize): PaneLabel[];
  /** What a click means, and where on the land it is. */
  pick(pointer: PointerAt): { element?: string; place?: Vec3 };
  /** The point of a stroke under the pointer, and how many pixels one of its units spans there. */
  brushAt(pointer: PointerAt): { spot: Stroke['points'][number]; pxPerUnit: number } | undefined;
  /** The place on the land that a label stands for. */
  placeOf(anchor: Vector3): Vec3;
  /** Where the pointer is on a label's level, if dragging one moves its bubble. */
  gripAt?(pointer: PointerAt, anchor: Vector3): Vector3 | undefined;
  dispose(): void;
}

/** How the one pane shows one surface. */
export interface SurfacePane<View extends SurfaceView> {
  surface: Project['surface'];
  label: string;
  viewIn(host: ViewHost): View;
  /** Those of its own that the view reads. */
  stores: { subscribe(listener: () => void): () => void }[];
  /** What comes first in the bar, and then the ids of its commands. */
  Bar: ComponentType;
  buttons: string[];
  /** What lies over the canvas, besides the labels and the brushes. It is rendered again with the labels. */
  Controls: ComponentType<{ view: View; labels: readonly PlacedLabel[] }>;
}

/** As opposed to a control that lies over the land. */
export const isOnLand = ({ target }: Event): boolean =>
  target instanceof Element && target.closest('[data-land]') !== null;
