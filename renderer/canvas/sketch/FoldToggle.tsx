import { Minus, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { placeholdersAround } from '../../../shared/flow';
import { kindOf } from '../../../shared/graph';
import { unfold } from '../../elements/unfold';
import { useGrowthStore, type GrowthState } from '../../store/growthStore';

function roomsIn(placeholder: string, { grown }: GrowthState): number {
  if (!grown) return 1;
  const isInside = (id: string): boolean => placeholdersAround(id, grown.within).includes(placeholder);
  return 1 + [...grown.added].filter((id) => kindOf(id) === 'bubble' && isInside(id)).length;
}

export function FoldToggle({ placeholder }: { placeholder: string }): ReactElement {
  const isUnfolded = useGrowthStore(({ unfolded }) => unfolded.has(placeholder));
  const rooms = useGrowthStore((growth) => roomsIn(placeholder, growth));
  const label = `${isUnfolded ? 'Fold' : 'Unfold'} its ${rooms} rooms`;
  return (
    <button
      className="fold nodrag nopan"
      tabIndex={-1}
      aria-label={label}
      title={label}
      onClick={() => unfold([placeholder], !isUnfolded)}
    >
      {isUnfolded ? <Minus /> : <Plus />}
      {rooms}
    </button>
  );
}
