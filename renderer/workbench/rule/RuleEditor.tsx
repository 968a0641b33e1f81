import { useMemo, useState, type ReactElement } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import type { Point } from '../../../shared/geometry';
import { doubtsAbout, ruleWithId, vocabularyFor } from '../../../shared/grammar';
import { compileRule, tileShapeOf, type Rule } from '../../../shared/rewrite';
import { faultOf, type RuleFault, type RuleReport } from '../../../shared/rulePreview';
import { useProjectStore } from '../../store/projectStore';
import { useWorkbenchStore } from '../../store/workbenchStore';
import { Gone } from '../Gone';
import { AddButtons } from './AddButtons';
import { BenchContext, type Bench } from './bench';
import { RuleCanvas } from './canvas/RuleCanvas';
import { AddForbidden, PatternFields } from './fields/PatternFields';
import { ReplacementFields } from './fields/ReplacementFields';
import { RuleBar } from './RuleBar';
import { RunOffer } from './RunOffer';
import { TrialStrip } from './TrialStrip';
import { useApply } from './useApply';
import { useTrial } from './useTrial';
import './canvas/ruleCanvas.css';
import './ruleEditor.css';

const UNTRIED: RuleReport = { tally: 'Matching…', matches: [] };
const KEEPS_SIZE = 'preserve-pixel-size';

/** A fault that shows without a graph to try the rule on, and so at once. */
function faultIn(rule: Rule): RuleFault | undefined {
  try {
    if (rule.level === 'tiles') tileShapeOf(rule);
    else compileRule(rule);
    return undefined;
  } catch (error) {
    return faultOf(error);
  }
}

function Canvases(): ReactElement {
  const [dragged, setDragged] = useState<ReadonlyMap<string, Point>>(new Map());
  const onDrag = (key: string, place: Point): void => setDragged((before) => new Map(before).set(key, place));
  return (
    <div className="halves">
      <section className="half" aria-label="Find">
        <header>
          <h2>Find</h2>
          <AddButtons side="match" />
          <AddForbidden />
        </header>
        <RuleCanvas half="pattern" {...{ dragged, onDrag }} />
      </section>
      <section className="half" aria-label="Make">
        <header>
          <h2>Make</h2>
          <AddButtons side="replace" />
        </header>
        <RuleCanvas half="replacement" {...{ dragged, onDrag }} />
      </section>
    </div>
  );
}

function OpenRule({ rule }: { rule: Rule }): ReactElement {
  const project = useProjectStore((store) => store.project);
  const [picked, pick] = useState<string>();
  const [chosen, choose] = useState<string>();
  const answer = useTrial(rule.id, chosen);
  const { trial, tried } = answer ?? { trial: UNTRIED };
  const applying = useApply(rule, answer?.chosen === chosen ? answer?.project : undefined);
  // With the whole window's width, the trial stands aside and leaves its height to the rule.
  const isTrialAside = useWorkbenchStore(({ isMaximised }) => isMaximised);
  const current = tried === rule ? trial : undefined;
  const bench = useMemo(
    (): Bench => ({
      rule,
      vocabulary: vocabularyFor(project),
      doubts: doubtsAbout(project, rule),
      fault: faultIn(rule) ?? current?.fault,
      obstacle: applying.madeTheSelection ? undefined : current?.explanation?.place,
      picked,
      pick,
    }),
    [project, rule, current, picked, applying.madeTheSelection],
  );
  const strip = <TrialStrip trial={trial} applying={applying} onChoose={choose} />;
  return (
    <BenchContext value={bench}>
      <RuleBar />
      <RunOffer />
      <div className="rule-editor">
        <Group orientation="vertical">
          <Panel id="canvases" defaultSize="40%" minSize={120}>
            <Canvases />
          </Panel>
          <Separator className="divider" />
          <Panel id="fields" minSize={80}>
            <div className="halves">
              <div className="scroll">
                <PatternFields />
              </div>
              <div className="scroll">
                <ReplacementFields />
              </div>
            </div>
          </Panel>
          {!isTrialAside && (
            <>
              <Separator className="divider" />
              <Panel id="trial" defaultSize={132} minSize={60} groupResizeBehavior={KEEPS_SIZE}>
                {strip}
              </Panel>
            </>
          )}
        </Group>
        {isTrialAside && <div className="trial-aside">{strip}</div>}
      </div>
    </BenchContext>
  );
}

export default function RuleEditor({ id }: { id: string }): ReactElement {
  const rule = useProjectStore(({ project }) => ruleWithId(project, id));
  return rule ? <OpenRule rule={rule} /> : <Gone kind="rule" tab="Rules" />;
}
