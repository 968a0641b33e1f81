import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import type { SeedFigures } from '../../../shared/analysis';
import { counted } from '../../../shared/text';
import { Thumbnail } from '../../canvas/Thumbnail';
import { useProjectStore } from '../../store/projectStore';
import { binsOf, outcomesOf, type Bin } from './bins';
import { Histogram } from './Histogram';
import type { Drawing, SeedMeasurer } from './SeedMeasurer';

const RUNS = 200;
const PAGE = 24;
const MEASURES = { bubbles: 'Bubbles', loops: 'Loops', path: 'Critical path' } as const;

const summaryOf = ({ bubbles = 0, loops = 0, failure }: SeedFigures): string =>
  failure ? failure.kind : `${bubbles} bubbles, ${counted(loops, 'loop')}`;

interface SeedGridProps {
  survey: SeedMeasurer;
  /** What to try if no seed grows anything. */
  remedy: string;
  onAdopt: (drawing: Drawing) => void;
}

export function SeedGrid({ survey, remedy, onAdopt }: SeedGridProps): ReactElement {
  const { figures, drawings, runs, fault } = useStore(survey.store);
  const [adopted, setAdopted] = useState<number>();
  const seedInUse = useProjectStore(({ project }) => project.seed);
  const [filter, setFilter] = useState<{ title: string; bin: Bin }>();
  const [pageCount, setPageCount] = useState(1);
  const fitting = filter ? figures.filter(filter.bin.holds) : figures;
  const listed = fitting.slice(0, pageCount * PAGE);
  const drawable = listed.flatMap(({ seed, bubbles }) => (bubbles === undefined ? [] : [seed])).join();
  const isRunning = figures.length < runs;

  useEffect(() => {
    survey.measureUpTo(RUNS);
    return () => survey.stop();
  }, [survey]);
  useEffect(() => survey.draw(drawable ? drawable.split(',').map(Number) : []), [survey, drawable, isRunning]);

  if (figures.length >= RUNS && figures.every(({ bubbles }) => bubbles === undefined)) {
    return (
      <div className="empty" role="alert">
        <strong>None of {figures.length} seeds grew a level.</strong>
        <p>{figures[0].failure?.message}</p>
        <p>{remedy}</p>
        <button className="button" disabled={isRunning} onClick={() => survey.measureUpTo(runs + RUNS)}>
          Try {RUNS} more
        </button>
      </div>
    );
  }

  const histogram = (title: string, bins: Bin[], note?: string): ReactElement => (
    <Histogram
      key={title}
      {...{ title, bins, note, figures }}
      chosen={filter?.title === title ? filter.bin.label : undefined}
      onChoose={(bin) => {
        setFilter(bin && { title, bin });
        setPageCount(1);
      }}
    />
  );
  return (
    <>
      <div className="seed-progress">
        <span role="status">{isRunning ? `${figures.length} of ${runs} seeds` : counted(figures.length, 'seed')}</span>
        {isRunning && <progress aria-label="Seeds tried" value={figures.length} max={runs} />}
        <button className="button" onClick={() => (isRunning ? survey.stop() : survey.measureUpTo(runs + RUNS))}>
          {isRunning ? 'Cancel' : `Try ${RUNS} more`}
        </button>
        <span className="note ellipsis">
          {fault ??
            (filter
              ? `${filter.title} ${filter.bin.label}: ${counted(fitting.length, 'seed')}`
              : 'Click a bar to see its seeds, and a picture to adopt it.')}
        </span>
      </div>
      <div className="histograms">
        {(Object.keys(MEASURES) as (keyof typeof MEASURES)[]).map((measure) =>
          histogram(MEASURES[measure], binsOf(figures, measure)),
        )}
        {histogram('Outcome', outcomesOf(figures), `${figures.filter(({ failure }) => failure).length} failed`)}
      </div>
      <div className="scroll">
        <div className="seed-grid">
          {listed.map((each) => {
            const { seed, failure } = each;
            const drawing = drawings.get(seed);
            return (
              <button
                key={seed}
                aria-label={`Adopt seed ${seed}`}
                aria-current={seed === seedInUse && seed === adopted}
                title={failure?.message}
                disabled={!drawing}
                onClick={() => {
                  setAdopted(seed);
                  if (drawing) onAdopt(drawing);
                }}
              >
                {drawing ? <Thumbnail project={drawing.shown} /> : <p className="note">{failure?.message}</p>}
                <span>
                  <strong>{seed}</strong>
                  <span className="note ellipsis" data-failed={failure !== undefined}>
                    {summaryOf(each)}
                  </span>
                </span>
              </button>
            );
          })}
        </div>
        {fitting.length > listed.length && (
          <button className="button seed-more" onClick={() => setPageCount(pageCount + 1)}>
            Show more
          </button>
        )}
      </div>
    </>
  );
}
