import type { ReactElement } from 'react';
import type { SeedFigures } from '../../../shared/analysis';
import { counted } from '../../../shared/text';
import type { Bin } from './bins';

interface HistogramProps {
  title: string;
  note?: string;
  bins: readonly Bin[];
  figures: readonly SeedFigures[];
  /** The label of the bin whose seeds are on show. */
  chosen: string | undefined;
  onChoose: (bin: Bin | undefined) => void;
}

export function Histogram({ title, note, bins, figures, chosen, onChoose }: HistogramProps): ReactElement {
  const counts = bins.map(({ holds }) => figures.filter(holds).length);
  const most = Math.max(1, ...counts);
  return (
    <figure className="histogram" aria-label={title}>
      <figcaption className="ellipsis">
        {title} <span className="note">{note}</span>
      </figcaption>
      <div>
        {bins.map((bin, at) => {
          const label = `${bin.label}: ${counted(counts[at], 'seed')}`;
          const isChosen = bin.label === chosen;
          return (
            <button
              key={bin.label}
              aria-label={label}
              title={label}
              aria-pressed={isChosen}
              disabled={counts[at] === 0}
              onClick={() => onChoose(isChosen ? undefined : bin)}
            >
              <span style={{ height: `${(100 * counts[at]) / most}%` }} />
            </button>
          );
        })}
      </div>
      <p className="note">
        <span>{bins[0]?.label}</span>
        <span>{bins.length > 1 && bins.at(-1)?.label}</span>
      </p>
    </figure>
  );
}
