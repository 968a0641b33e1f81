import { CircleAlert, CircleCheck, Hourglass, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';

const ICONS = { busy: Hourglass, success: CircleCheck, warning: TriangleAlert, error: CircleAlert };

export function SeverityIcon({ severity }: { severity: keyof typeof ICONS }): ReactElement {
  const Icon = ICONS[severity];
  return <Icon className={severity} />;
}
