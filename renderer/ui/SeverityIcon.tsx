import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';

const ICONS = { success: CircleCheck, warning: TriangleAlert, error: CircleAlert };

export function SeverityIcon({ severity }: { severity: keyof typeof ICONS }): ReactElement {
  const Icon = ICONS[severity];
  return <Icon className={severity} />;
}
