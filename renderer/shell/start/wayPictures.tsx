import { Flag, KeyRound, MapPin, MousePointer2, Skull, Swords, Trophy, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

function Picture({ children }: { children: ReactNode }): ReactElement {
  return (
    <svg viewBox="0 0 280 124" aria-hidden>
      {children}
    </svg>
  );
}

interface DiscProps {
  at: [x: number, y: number];
  radius?: number;
  icon: LucideIcon;
  color: string;
  isGrown?: boolean;
}

function Disc({ at: [x, y], radius = 14, icon: Icon, color, isGrown }: DiscProps): ReactElement {
  return (
    <g style={{ color: `var(--${color})` }}>
      <circle cx={x} cy={y} r={radius} strokeDasharray={isGrown ? '4 3' : undefined} />
      <Icon x={x - radius / 2} y={y - radius / 2} size={radius} />
    </g>
  );
}

export function DrawnPicture(): ReactElement {
  return (
    <Picture>
      <path d="M58 80 132 46" />
      <path d="M132 46 212 78" strokeDasharray="5 4" style={{ color: 'var(--accent)' }} />
      <Disc at={[58, 80]} radius={20} icon={Flag} color="success" />
      <Disc at={[132, 46]} radius={26} icon={Swords} color="danger" />
      <Disc at={[212, 78]} radius={20} icon={MapPin} color="accent" isGrown />
      <MousePointer2 x={222} y={84} size={20} color="var(--text)" fill="var(--surface)" />
    </Picture>
  );
}

export function GrownPicture(): ReactElement {
  return (
    <Picture>
      <path d="M36 68 86 54 124 26 162 58 120 98 86 54M162 58 204 76 246 54" />
      <Disc at={[36, 68]} icon={Flag} color="success" />
      <Disc at={[86, 54]} radius={12} icon={MapPin} color="route" isGrown />
      <Disc at={[124, 26]} radius={12} icon={KeyRound} color="warning" isGrown />
      <Disc at={[120, 98]} icon={Swords} color="danger" isGrown />
      <Disc at={[162, 58]} radius={12} icon={MapPin} color="route" isGrown />
      <Disc at={[204, 76]} radius={17} icon={Skull} color="danger" isGrown />
      <Disc at={[246, 54]} icon={Trophy} color="warning" />
    </Picture>
  );
}

export function ImportedPicture(): ReactElement {
  return (
    <Picture>
      <path d="M28 22h44v20H28zM66 52h44v20H66zM28 82h44v20H28zM72 32h16v20M88 72v20H72" />
      <path d="M128 62h28m-7-7 7 7-7 7" style={{ color: 'var(--accent)' }} />
      <path d="M192 30 238 62 192 94" />
      <Disc at={[192, 30]} icon={Flag} color="success" />
      <Disc at={[238, 62]} radius={18} icon={Swords} color="danger" />
      <Disc at={[192, 94]} icon={Trophy} color="warning" />
    </Picture>
  );
}
