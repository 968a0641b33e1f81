import { useMemo, useState, type ReactElement } from 'react';
import { programsFor } from '../../../shared/library/grammar';
import type { Project } from '../../../shared/project/schema';
import { BARE_ENDS } from '../../../shared/world/flow/expand';
import { sketchElementIds } from '../../elements/names';
import { useCanvasStore } from '../../store/canvasStore';
import { useGrowthStore } from '../../store/growthStore';
import { commit, currentProject } from '../../store/projectStore';
import { openInWorkbench } from '../../store/workbenchStore';
import { Select } from '../../ui/controls';
import { WorkbenchBar } from '../WorkbenchBar';
import { SeedGrid } from './SeedGrid';
import { Survey, type Drawing } from './survey';
import './seeds.css';

const STARTS = [
  { value: true, label: 'from a start and a goal' },
  { value: false, label: 'from the sketch' },
];

function adopt({ adopted }: Drawing, isWholeSketch: boolean): void {
  const { seed, zones, items, bubbles, routes, sightlines } = adopted;
  const changes = isWholeSketch ? { seed, zones, items, bubbles, routes, sightlines } : { seed };
  commit(`Adopt seed ${seed}`, (draft) => void Object.assign(draft, changes));
  if (isWholeSketch) useCanvasStore.setState({ view: 'flow', revealing: [...sketchElementIds(adopted)] });
}

/** Every seed grows from the project as it was when the browser opened, so that adopting one leaves the others on show. */
export default function SeedBrowser({ id }: { id: string }): ReactElement {
  const [project] = useState((): Project => ({ ...currentProject(), reference: undefined }));
  const hasGrown = useGrowthStore(({ grown }) => grown !== undefined);
  const [isBare, setBare] = useState(true);
  const program = id || undefined;
  const survey = useMemo(
    () =>
      new Survey(
        program && isBare ? { ...project, ...BARE_ENDS, flatRecipe: undefined, planetRecipe: undefined } : project,
        program,
      ),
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
      <SeedGrid key={String(isBare)} survey={survey} onAdopt={(drawing) => adopt(drawing, program !== undefined)} />
    </>
  );
}
