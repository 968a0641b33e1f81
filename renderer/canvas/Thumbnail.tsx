import { createElement, memo, type ReactElement, type ReactNode } from 'react';
import { discOf, pictureOf, withStoreys, type Ink, type SvgNode } from '../../shared/drawing';
import { boxOfDiscs, grown, ORIGIN } from '../../shared/geometry';
import { scaleOf, widestSpaceOf, type Project } from '../../shared/project';

/** It is drawn to fit this, and then scaled. */
const SIZES_PX = { named: { width: 460, height: 390 }, bare: { width: 340, height: 230 } };
/** Around bubbles of land, for zones and names. */
const MARGIN_M = 30;

const THEME_INK: Ink = {
  text: 'var(--text)',
  plain: 'var(--route)',
  challenge: 'var(--challenge)',
  shortcut: 'var(--shortcut)',
  sightline: 'var(--text-faint)',
  border: 'var(--border-strong)',
  paper: 'var(--surface)',
  mix: (from, to, share) => `color-mix(in oklab, ${from}, ${to} ${100 * share}%)`,
};

function shown(node: SvgNode | string): ReactNode {
  if (typeof node === 'string') return node;
  const [tag, attributes, ...children] = node;
  return createElement(tag, attributes, ...children.map(shown));
}

export const Thumbnail = memo(function Thumbnail({
  project,
  isNamed,
}: {
  project: Project;
  isNamed?: boolean;
}): ReactElement {
  const discs = project.bubbles.length > 0 ? project.bubbles.map(discOf) : [{ ...ORIGIN, radius: 0 }];
  const map = grown(boxOfDiscs(discs), MARGIN_M * scaleOf(widestSpaceOf(project)).size);
  const { width, height } = SIZES_PX[isNamed ? 'named' : 'bare'];
  const zoom = Math.min(width / (map.maxX - map.minX), height / (map.maxY - map.minY));
  const { box, node } = pictureOf(withStoreys(project), zoom, isNamed ? 'fitting' : 'none', THEME_INK);
  return (
    <svg
      className="thumbnail"
      viewBox={`${box.minX} ${box.minY} ${box.maxX - box.minX} ${box.maxY - box.minY}`}
      aria-hidden
    >
      {shown(node)}
    </svg>
  );
});
