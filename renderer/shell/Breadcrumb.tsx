import { ChevronRight } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { findLevel, FIRST_LEVEL, nameOfLevel } from '../../shared/project';
import { goToLevel, wayTakenTo } from '../elements/levels';
import { useDocumentStore } from '../store/documentStore';
import { useProjectStore, type ProjectState } from '../store/projectStore';

/** The ids of the levels from the first to the one in view. */
function trailOf({ campaign, level }: ProjectState): string[] {
  const around = wayTakenTo(campaign, level).map(({ host }) => host.id);
  return [...new Set([FIRST_LEVEL, ...around, level])];
}

/** The project's name, and the way from there to the level in view. */
export function Breadcrumb(): ReactElement {
  const title = useDocumentStore(({ name }) => name);
  const trail = useProjectStore(useShallow(trailOf));
  const names = useProjectStore(
    useShallow(({ campaign }) => trail.map((id) => nameOfLevel(findLevel(campaign, id) ?? { id, label: '' }, title))),
  );
  if (trail.length === 1) return <span className="ellipsis">{title}</span>;
  return (
    <span className="breadcrumb" role="navigation" aria-label="Levels">
      {trail.slice(0, -1).map((id, at) => (
        <Fragment key={id}>
          <button className="ellipsis" title={`Back to ${names[at]}`} onClick={() => void goToLevel(id)}>
            {names[at]}
          </button>
          <ChevronRight />
        </Fragment>
      ))}
      <span className="ellipsis" aria-current="location">
        {names.at(-1)}
      </span>
    </span>
  );
}
