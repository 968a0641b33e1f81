import type { ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { nameOfStorey, numberOfStorey } from '../../shared/drawing';
import { storeysOfSketch } from '../../shared/flow';
import { hasBuiltSpace } from '../../shared/project';
import { storeysOnOffer } from '../elements/storeys';
import { showStorey, useCanvasStore } from '../store/canvasStore';
import { useFlowStore } from '../store/growthStore';
import { useProjectStore } from '../store/projectStore';

/** Chooses the storey that is shown. One with nothing on it yet is fainter. */
export function StoreyStrip(): ReactElement | null {
  const isBuilt = useProjectStore(({ project }) => hasBuiltSpace(project));
  const used = useFlowStore(useShallow(({ whole }) => [...new Set(storeysOfSketch(whole).values())]));
  const shown = useCanvasStore(({ storey }) => storey);
  if (!isBuilt) return null;
  // The empty storeys of a tower would push its top out of sight.
  const isNearUse = (storey: number): boolean => [0, ...used].some((each) => Math.abs(each - storey) <= 1);
  const offered = [...new Set([...storeysOnOffer(used).filter(isNearUse), shown ?? 0])].sort((low, high) => low - high);
  return (
    <div className="canvas-strip storeys" role="toolbar" aria-label="Storeys">
      <span>Storey</span>
      <button
        aria-pressed={shown === undefined}
        aria-label="All storeys"
        title="All storeys  A"
        onClick={() => showStorey(undefined)}
      >
        All
      </button>
      {offered.map((storey) => (
        <button
          key={storey}
          aria-pressed={shown === storey}
          aria-label={nameOfStorey(storey)}
          title={`${nameOfStorey(storey)}. Shift+PageUp and Shift+PageDown show the next`}
          data-empty={storey !== 0 && !used.includes(storey)}
          onClick={() => showStorey(storey)}
        >
          {storey === 0 ? 'Ground' : numberOfStorey(storey)}
        </button>
      ))}
    </div>
  );
}
