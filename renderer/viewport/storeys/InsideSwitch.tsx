import type { ReactElement } from 'react';
import { brushOf, useToolStore } from '../../store/toolStore';
import { useWorldStore } from '../../store/worldStore';
import { CommandButton } from '../../ui/CommandButton';
import { INSIDE_VIEWS, type InsideView } from '../viewportStore';
import './storeys.css';

const TEXTS: Record<InsideView, string> = { outside: 'Outside', cut: 'Cut away', exploded: 'Exploded' };

export function InsideSwitch(): ReactElement | null {
  const hasStoreys = useWorldStore(({ frame }) => frame?.picture.storeys !== undefined);
  // The brushes take its place.
  const isBrushing = useToolStore(brushOf) !== undefined;
  if (!hasStoreys || isBrushing) return null;
  return (
    <div className="inside-switch" role="group" aria-label="See inside">
      {INSIDE_VIEWS.map((view) => (
        <CommandButton key={view} id={`viewport.${view}`} text={TEXTS[view]} className="" />
      ))}
    </div>
  );
}
