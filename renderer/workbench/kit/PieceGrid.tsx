import { TriangleAlert } from 'lucide-react';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { grouped } from '../../../shared/graph';
import './kit.css';

export interface PieceCard {
  name: string;
  picture: ReactNode;
  /** The heading that it stands under. */
  group?: string;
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

/** What has just been imported is chosen, and may be far down. */
const bringIntoSight = (card: HTMLElement | null): void => void card?.scrollIntoView({ block: 'nearest' });

function Card({
  card,
  isChosen,
  onChoose,
}: { card: PieceCard; isChosen: boolean } & Pick<Props, 'onChoose'>): ReactElement {
  const { name, picture, note, warning, isUnused } = card;
  return (
    <button
      ref={isChosen ? bringIntoSight : undefined}
      aria-current={isChosen}
      data-unused={isUnused}
      title={name}
      onClick={() => onChoose(name)}
    >
      {picture}
      {/* Files' names differ at their ends, so they are wrapped rather than cut short. */}
      <span>{name.split(/(?<=_)/).flatMap((part, at) => [part, <wbr key={at} />])}</span>
      <small className="ellipsis">{note}</small>
      {warning && <TriangleAlert role="img" aria-label={warning} />}
    </button>
  );
}

/** Models or pieces to choose among, by their pictures. */
export function PieceGrid({ label, cards, chosen, onChoose, children }: Props): ReactElement {
  const groups = grouped(cards.map((card) => [card.group ?? '', card] as const));
  return (
    <div className="kit-editor">
      <div className="scroll">
        <div className="kit-pieces" role="group" aria-label={label}>
          {[...groups].map(([group, own]) => (
            <Fragment key={group}>
              {group && <h3 className="ellipsis">{group}</h3>}
              {own.map((card) => (
                <Card key={card.name} card={card} isChosen={card.name === chosen} onChoose={onChoose} />
              ))}
            </Fragment>
          ))}
        </div>
      </div>
      <div className="scroll">{children}</div>
    </div>
  );
}
