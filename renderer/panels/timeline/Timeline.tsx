import { Cog, Pause, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { recipeFor } from '../../../shared/grammar';
import type { StepSummary } from '../../../shared/pipeline';
import { useProjectStore } from '../../store/projectStore';
import { highlight } from '../../store/selectionStore';
import { useWorldStore } from '../../store/worldStore';
import { CommandButton } from '../../ui/CommandButton';
import { RulePicture } from '../rules/RulePicture';
import { Candidates } from './Candidates';
import { RunToRule } from './RunToRule';
import { Track } from './Track';
import './timeline.css';

const NO_STEPS: StepSummary[] = [];
const PARTS = ['matched', 'added', 'changed', 'removed'] as const;

function StepCard({ summary, step, place }: { summary: StepSummary; step: number; place: string }): ReactElement {
  const rule = useProjectStore(({ project }) => recipeFor(project).rules.find(({ id }) => id === summary.rule));
  const isStale = useWorldStore(({ failure }) => failure !== undefined);
  const detail = isStale ? 'In the last build that succeeded' : summary.detail;
  return (
    <div className="step-card" data-testid="step">
      <div className="step-picture" data-operator={!rule}>
        {rule ? <RulePicture rule={rule} /> : <Cog aria-label="Operator" />}
      </div>
      <div className="step-words">
        <p>
          <strong className="ellipsis" title={rule?.description}>
            {summary.name}
          </strong>
          <span className="note">{place}</span>
        </p>
        <p>
          <span className="ellipsis" title={detail}>
            {detail}
          </span>
          {PARTS.filter((part) => summary[part].length > 0).map((part) => (
            <span
              key={part}
              className="tally"
              data-part={part}
              onPointerEnter={() => highlight(summary[part])}
              onPointerLeave={() => highlight([])}
            >
              {summary[part].length} {part}
            </span>
          ))}
        </p>
      </div>
      {summary.offer && <Candidates step={step} summary={summary} offer={summary.offer} />}
    </div>
  );
}

export function Timeline(): ReactElement {
  const steps = useWorldStore(({ report }) => report?.steps ?? NO_STEPS);
  const step = useWorldStore((world) => world.step);
  const playing = useWorldStore((world) => world.playing);
  return (
    <section className="timeline" aria-label="Steps">
      <div className="transport">
        <CommandButton id="timeline.first" />
        <CommandButton id="timeline.back" />
        <CommandButton id="timeline.play" icon={playing ? Pause : Play} />
        <CommandButton id="timeline.forward" />
        <CommandButton id="timeline.over" />
        <RunToRule />
        <CommandButton id="timeline.last" />
      </div>
      <Track steps={steps} step={step} />
      {steps[step] && <StepCard summary={steps[step]} step={step} place={`${step + 1} of ${steps.length}`} />}
    </section>
  );
}
