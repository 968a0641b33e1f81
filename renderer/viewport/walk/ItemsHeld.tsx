import { createElement, type ReactElement } from 'react';
import type { PlayState, Rules } from '../../../shared/play';
import type { Ability } from '../../../shared/project';
import { iconOfItem } from '../../elements/appearance';

const inWords = ({ jumpUpM, jumpAcrossM, swims, grapples }: Ability): string =>
  [
    jumpUpM !== undefined && `jumps ${jumpUpM} m`,
    jumpAcrossM !== undefined && `leaps ${jumpAcrossM} m at a run`,
    swims && 'swims',
    grapples && 'E at an anchor',
  ]
    .filter(Boolean)
    .join(', ');

export function ItemsHeld({ rules, progress }: { rules: Rules; progress: PlayState['progress'] }): ReactElement {
  const powers = rules.powersHeld(progress);
  return (
    <ul aria-label="Items held">
      {[...rules.held(progress)].map(([item, count]) => {
        const power = powers.find((each) => each.item === item);
        return (
          <li key={item}>
            {createElement(iconOfItem(power))}
            {rules.itemName(item)}
            {count > 1 && ` × ${count}`}
            {power && <small>{inWords(power)}</small>}
          </li>
        );
      })}
    </ul>
  );
}
