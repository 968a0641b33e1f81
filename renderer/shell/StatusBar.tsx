import type { ReactElement, ReactNode } from 'react';
import { areStacked, idOfLine } from '../../shared/drawing';
import { kindOf } from '../../shared/graph';
import { changesAmong, hasBuiltSpace, isPlacedKind, nameOfItem } from '../../shared/project';
import { counted } from '../../shared/text';
import { useProblems } from '../analysis/useProblems';
import { useEditorState } from '../commandRegistry/registry';
import { missingKeyOf } from '../commands/logicCommands';
import { levelThrough } from '../elements/gateways';
import { levelBehind } from '../elements/levels';
import { routeOfGate } from '../elements/things';
import { useAnalysisStore } from '../store/analysisStore';
import { useCanvasStore, type Connector } from '../store/canvasStore';
import { isGrown } from '../store/growthStore';
import { isPanelShown, setPanelOpen, showAnalysisTab, useLayoutStore, type AnalysisTab } from '../store/layoutStore';
import { usePlanStore } from '../store/planStore';
import { currentProject, useProjectStore } from '../store/projectStore';
import { selectedElements } from '../store/selectionStore';
import { useToolStore, type Tool } from '../store/toolStore';
import { useWorldStore } from '../store/worldStore';
import { currentSurface } from '../surfaces/currentSurface';
import { SeverityIcon } from '../ui/SeverityIcon';
import { useWalkStore } from '../viewport/walk/walkStore';

const PAN = 'Right-drag or Space to pan';

const LOOKING = ['Drag to turn', 'Scroll to come closer', 'F frames the selection', '? for shortcuts'];
const MEASURING = ['Click the land or a name at each end', 'Esc stops measuring'];
const PAINTING = ['Drag on the land to use the brush', 'Each stroke is one undo', 'Esc puts the brush down'];
const PLACING = ['Click the land to place it', 'Q turns it', 'G snaps to the grid', 'Esc stops placing'];
const OUTLINING = ['Click for each corner', 'Backspace takes one back', 'Enter closes the outline', 'Esc stops'];
const TOOL_HINTS: Partial<Record<Tool, string[]>> = { measure: MEASURING, place: PLACING, outline: OUTLINING };
const CONNECTING: Partial<Record<Connector, string[]>> = {
  'one-way': ['Drag from a rim to draw a one-way route', 'Esc goes back to two-way routes'],
  sightline: ['Drag from the rim of a place to what is seen from it', 'Esc goes back to routes'],
};
const SLIDING = ['Drag it to slide it with its lock', 'The ring turns, the square scales', 'Delete opens the way'];
const HANDLING = [
  'Drag it or its arrows to move it',
  'The ring turns, the square scales',
  'Shift-click or Shift-drag picks more',
];

const VERDICTS = {
  kept: { severity: 'success', words: 'matches the sketch' },
  broken: { severity: 'error', words: 'does not match the sketch' },
  unchecked: { severity: 'warning', words: 'has not been checked' },
  failed: { severity: 'error', words: 'could not be built' },
} as const;

/** While a build is under way, the report speaks of an older project, and so gives no verdict. */
function Verdict(): ReactElement {
  const progress = useWorldStore((world) => world.progress);
  const outcome = useWorldStore(({ failure, report }) =>
    failure === undefined ? (report?.promise ?? 'unchecked') : 'failed',
  );
  const problems = useWorldStore(({ report }) => report?.problems) ?? [];
  const subject = useProjectStore(({ project }) => (hasBuiltSpace(project) ? 'level' : 'land'));
  const changes = outcome === 'kept' ? changesAmong(problems).length : 0;
  return (
    <div className="verdict" role="status" data-testid="verdict" data-outcome={progress ? 'building' : outcome}>
      {progress ? (
        <>
          {progress.stage}…
          <progress value={progress.done} aria-label="Building" />
        </>
      ) : (
        <>
          <SeverityIcon severity={changes > 0 ? 'warning' : VERDICTS[outcome].severity} />
          {`The ${subject} ${VERDICTS[outcome].words}`}
          {changes > 0 && ` but for ${counted(changes, 'change')}`}
        </>
      )}
    </div>
  );
}

function hintsForThings(): string[] | undefined {
  const [first = '', ...others] = selectedElements();
  if (others.length === 0 && routeOfGate(first)) return SLIDING;
  if (!isPlacedKind(kindOf(first))) return undefined;
  return others.length === 0 && levelThrough(first) !== undefined
    ? ['Double-click goes through it', ...HANDLING]
    : HANDLING;
}

/** A route from row to row of a stack has no dot. */
function hintsForBending(route: string): string[] {
  const { routes, bubbles } = usePlanStore.getState().plan;
  const { from, to, waypoints = [] } = routes.find((each) => idOfLine(each) === route) ?? {};
  const [one, other] = bubbles.filter(({ id }) => id === from || id === to);
  const isListed = useCanvasStore.getState().storey === undefined && other && areStacked(one, other);
  return isListed && waypoints.length === 0
    ? ['Drag an end to reconnect it', 'Show one of its storeys to bend it']
    : ['Drag a dot to bend it', 'Double-click a waypoint to remove it'];
}

/** What is most likely wanted next, given the selection. */
function hintsForSketching(): string[] {
  const connecting = CONNECTING[useCanvasStore.getState().connector];
  if (connecting) return connecting;
  const [kind, ...others] = selectedElements().map(kindOf);
  const key = missingKeyOf(currentProject());
  const unplaced =
    key === undefined ? [] : [`Right-click a bubble to put “${nameOfItem(currentProject().items, key)}” in it`];
  if (selectedElements().some(isGrown)) return ['A rule made this', 'Bake it to move, rename or delete it', PAN];
  const ofThings = hintsForThings();
  if (ofThings) return ofThings;
  if (others.length > 0) return ['Right-click for more', 'The inspector edits them all', PAN];
  if (kind === 'bubble')
    return [
      ...(levelBehind(selectedElements()[0]) === undefined ? [] : ['Double-click goes into its level']),
      'Tab grows a connected bubble',
      'Enter renames',
      unplaced[0] ?? 'Right-click for more',
      ...(currentSurface().isWalked ? ['W walks from here'] : []),
    ];
  if (kind === 'route') return [unplaced[0] ?? 'Shift+L locks it', ...hintsForBending(selectedElements()[0])];
  return [unplaced[0] ?? 'Double-click to add a bubble', 'Drag from a rim to connect', PAN, '? for shortcuts'];
}

function Hint(): ReactElement {
  const isSketching = useCanvasStore(({ view }) => view === 'flow');
  const hints = useEditorState(() => {
    const onCanvas = (): string[] => (isSketching ? hintsForSketching() : ['Click anything to see what made it', PAN]);
    return (isPanelShown('canvas') ? onCanvas() : isPanelShown('land') ? (hintsForThings() ?? LOOKING) : []).join(
      '  ·  ',
    );
  });
  const toolHints = useToolStore(({ tool }) => tool && (TOOL_HINTS[tool] ?? PAINTING));
  // A walk shows its own keys.
  const isWalking = useWalkStore(({ trip }) => trip !== undefined);
  return <p className="ellipsis">{!isWalking && (toolHints?.join('  ·  ') ?? hints)}</p>;
}

function TabButton({ tab, children }: { tab: AnalysisTab; children: ReactNode }): ReactElement {
  const isShown = useLayoutStore(({ open, analysisTab }) => open.problems && analysisTab === tab);
  return (
    <button aria-expanded={isShown} onClick={() => (isShown ? setPanelOpen('problems', false) : showAnalysisTab(tab))}>
      {children}
    </button>
  );
}

export function StatusBar(): ReactElement {
  const problems = useProblems();
  const hasFailed = useWorldStore(({ failure }) => failure !== undefined);
  const isBuilding = useWorldStore(({ progress }) => progress !== undefined);
  const isChecking = useAnalysisStore((analysis) => analysis.isChecking);
  const count = problems.length + Number(hasFailed);
  const hasError = hasFailed || problems.some(({ severity }) => severity === 'error');
  return (
    <footer className="status-bar">
      <nav aria-label="Analyses">
        <TabButton tab="problems">
          {count > 0 && <SeverityIcon severity={hasError ? 'error' : 'warning'} />}
          {count > 0 ? counted(count, 'problem') : isBuilding || isChecking ? 'Checking…' : 'No problems'}
        </TabButton>
        <TabButton tab="pacing">Pacing</TabButton>
        <TabButton tab="travel">Travel</TabButton>
        <TabButton tab="views">Views</TabButton>
      </nav>
      <Hint />
      <Verdict />
    </footer>
  );
}
