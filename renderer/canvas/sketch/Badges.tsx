import { useViewportStore } from '@xyflow/react';
import { createElement, type ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { badgesOfBubble, badgesOfLine, zoomForWords, type Badge, type LineSpan } from '../../../shared/drawing';
import type { Point } from '../../../shared/geometry';
import type { Bubble, Item } from '../../../shared/project';
import { componentOfIcon, tint } from '../../elements/appearance';
import { useFlowStore } from '../../store/growthStore';
import { badgesOfRow } from '../layout/storeyLists';

/** With those of the placeholders that are folded, so that unfolding one changes no colour. */
const useItems = (): Item[] => useFlowStore(useShallow(({ whole }) => whole.items));

function BadgeView({ badge, isSpelt }: { badge: Badge; isSpelt?: boolean }): ReactElement | null {
  const { kind, icon, figure, color, words, title } = badge;
  if (!icon && !figure) return isSpelt ? <span className="route-label">{words}</span> : null;
  return (
    <span className={`badge ${kind}`} style={color ? tint(color) : undefined} title={title}>
      {icon ? createElement(componentOfIcon(icon)) : figure}
      {isSpelt && words && <span>{words}</span>}
    </span>
  );
}

export function BubbleBadges({ bubble }: { bubble: Bubble }): ReactElement[] {
  return badgesOfBubble(useItems(), bubble).map((badge, at) => <BadgeView key={at} badge={badge} />);
}

export function RowBadges({ bubble }: { bubble: Bubble }): ReactElement[] {
  return badgesOfRow(useItems(), bubble).map((badge, at) => <BadgeView key={at} badge={badge} />);
}

interface CaptionProps {
  span: LineSpan;
  line: readonly Point[];
  /** Its words then show, even where the line is too short for them. */
  isSingledOut?: boolean;
}

export function Caption({ span, line, isSingledOut }: CaptionProps): ReactElement[] {
  const badges = badgesOfLine(useItems(), span, line);
  const leastZoom = zoomForWords(span, badges);
  const hasRoom = useViewportStore(({ transform }) => transform[2] >= leastZoom);
  return badges.map((badge, at) => <BadgeView key={at} badge={badge} isSpelt={hasRoom || isSingledOut} />);
}
