import type { ReactElement } from 'react';
import { rulesFor } from '../../../shared/library/grammar';
import { useProjectStore } from '../../store/projectStore';
import { WorkbenchBar } from '../WorkbenchBar';

export default function RuleEditor({ id }: { id: string }): ReactElement {
  const rule = useProjectStore(({ project }) => rulesFor(project).find((each) => each.id === id));
  return (
    <WorkbenchBar>
      <h2>{rule?.name}</h2>
    </WorkbenchBar>
  );
}
