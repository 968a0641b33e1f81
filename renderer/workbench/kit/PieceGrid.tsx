import { TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import './kit.css';

export interface PieceCard {
  name: string;
  picture: ReactNode;
  note?: string;
  warning?: string;
  isUnused?: boolean;
}

interface Props {
  label: string;
  cards: readonly PieceCard[];
  chosen: string | undefined;
  onChoose: (name: string) => void;
  /** The fields beside the grid. */
  children: ReactNode;
}

/** Models or pieces to choose among, by their pictures. */
export function PieceGrid({ label, cards, chosen, onChoose, children }: Props): ReactElement {
  return (
    <div className="kit-editor">
      <div className="scroll">
        <div className="kit-pieces" role="group" aria-label={label}>
          {cards.map(({ name, picture, note, warning, isUnused }) => (
            <button
              key={name}
              aria-current={name === chosen}
              data-unused={isUnused}
              title={name}
              onClick={() => onChoose(name)}
            >
              {picture}
              <span className="ellipsis">{name}</span>
              <small>{note}</small>
              {warning && <TriangleAlert role="img" aria-label={warning} />}
            </button>
          ))}
        </div>
      </div>
      <div className="scroll">{children}</div>
    </div>
  );
}
