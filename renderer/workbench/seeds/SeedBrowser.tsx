import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { programsFor } from '../../../shared/flow';
import { picked } from '../../../shared/graph';
import { assign, nameOfRecord, runningFlowStagesOf, type Project } from '../../../shared/project';
import { listSome } from '../../../shared/text';
import { sketchElementIds } from '../../elements/names';
import { useCanvasStore } from '../../store/canvasStore';
import { useGrowthStore } from '../../store/growthStore';
import { notify } from '../../store/noticeStore';
import { commit, currentProject, useProjectStore } from '../../store/projectStore';
import { openInWorkbench } from '../../store/workbenchStore';
import { Select } from '../../ui/controls';
import { WorkbenchBar } from '../WorkbenchBar';
import { SeedGrid } from './SeedGrid';
import { SeedMeasurer, type Drawing } from './SeedMeasurer';
import './seeds.css';

const STARTS = [
  { value: true, label: 'from a start and a goal' },
  { value: false, label: 'from the sketch' },
];

const REMEDIES = {
  bare: 'It began with only a start and a goal, and no route. If its rules need more, choose “from the sketch” above.',
  sketch: 'Loosen the program’s goals, or give it more rules that match.',
};

let isAdopting = false;

/** The changes are to the project that was surveyed, so that nothing is left of an earlier adoption. */
function adopt(surveyed: Project, { changes }: Drawing): void {
  const before = currentProject();
  const adopted = { ...surveyed, ...changes, reference: before.reference, nesting: before.nesting };
  const fields = (Object.keys({ ...before, ...adopted }) as (keyof Project)[]).filter(
    (field) => adopted[field] !== before[field],
  );
  isAdopting = true;
  commit(`Adopt seed ${adopted.seed}`, (draft) => assign(draft, picked(adopted, fields)));
  isAdopting = false;
  if (changes.bubbles) useCanvasStore.setState({ view: 'flow', revealing: [...sketchElementIds(adopted)] });
  const gone = surveyed.levels.filter(
    ({ id }) => before.levels.some((level) => level.id === id) && !adopted.levels.some((level) => level.id === id),
  );
  const details = [
    ...(before.symmetry && !adopted.symmetry ? ['Symmetry is off, as it would lay a second copy over the level.'] : []),
    ...(runningFlowStagesOf(adopted).length < runningFlowStagesOf(before).length
      ? ['The programs that ran on the old sketch are switched off.']
      : []),
    ...(gone.length > 0
      ? [`The levels that it opened into have gone with it: ${listSome(gone.map(nameOfRecord))}.`]
      : []),
  ];
  if (details.length > 0)
    notify({ severity: 'warning', title: `Seed ${adopted.seed} has replaced the sketch.`, details });
}

/** Other levels keep theirs, since an adoption writes those levels back. */
const withoutPicture = (project: Project): Project => ({ ...project, reference: undefined });

/** The project as the last edit left it, adoptions aside, so that adopting one seed leaves the others on show. */
function useProjectToGrow(): Project {
  const [project, setProject] = useState(() => withoutPicture(currentProject()));
  useEffect(
    () =>
      useProjectStore.subscribe((now, before) => {
        if (now.project !== before.project && !isAdopting) setProject(withoutPicture(now.project));
      }),
    [],
  );
  return project;
}

export default function SeedBrowser({ id }: { id: string }): ReactElement {
  const project = useProjectToGrow();
  const hasGrown = useGrowthStore(({ grown }) => grown !== undefined);
  const [isBare, setBare] = useState(true);
  const program = id || undefined;
  const survey = useMemo(
    () => new SeedMeasurer(project, program === undefined ? undefined : { program, isBare }),
    [project, program, isBare],
  );
  const options = [
    ...(hasGrown || !program ? [{ value: '', label: 'This project' }] : []),
    ...programsFor(project).map((each) => ({ value: each.id, label: each.name || each.id })),
  ];
  return (
    <>
      <WorkbenchBar>
        <h2>Seeds</h2>
        <span className="compact">
          <Select
            label="What to grow"
            value={id}
            options={options}
            onChange={(chosen) => openInWorkbench({ kind: 'seeds', id: chosen })}
          />
        </span>
        {program && (
          <span className="seed-start">
            <Select label="What it grows from" value={isBare} options={STARTS} onChange={setBare} />
          </span>
        )}
      </WorkbenchBar>
      <SeedGrid
        key={String(isBare)}
        survey={survey}
        remedy={program && isBare ? REMEDIES.bare : REMEDIES.sketch}
        onAdopt={(drawing) => adopt(project, drawing)}
      />
    </>
  );
}
