import { Command as Finder } from 'cmdk';
import { Search } from 'lucide-react';
import type { ReactElement } from 'react';
import { grouped } from '../../../shared/graph';
import { counted } from '../../../shared/text';
import { titleCase } from '../../elements/names';
import { rulesThatRan } from '../../store/playback';
import { useWorldStore } from '../../store/worldStore';
import { matchWords } from '../../ui/matchWords';

/** The rules that made a step, by level, narrowed by typing. */
export function RuleFinder({ onChoose }: { onChoose: (rule: string) => void }): ReactElement {
  const steps = useWorldStore(({ report }) => report?.steps);
  const ofRules = steps?.filter(({ rule }) => rule) ?? [];
  return (
    <Finder label="Find a rule" filter={matchWords} loop>
      <div className="rule-search">
        <Search />
        <Finder.Input placeholder="Find a rule" />
      </div>
      <Finder.List>
        <Finder.Empty className="empty">
          {ofRules.length > 0 ? 'No rule of that name made a step.' : 'No rule has made a step.'}
        </Finder.Empty>
        {[...grouped(ofRules.map((step) => [step.tier, step] as const))].map(([level, its]) => (
          <Finder.Group key={level} value={level} heading={<div className="group-heading">{titleCase(level)}</div>}>
            {rulesThatRan(its).map(({ rule, name, count }) => (
              <Finder.Item
                key={rule}
                className="menu-item"
                value={`${level} ${rule}`}
                keywords={[`${name} ${level}`]}
                onSelect={() => onChoose(rule)}
              >
                <span className="ellipsis">{name}</span>
                <span className="note">{counted(count, 'step')}</span>
              </Finder.Item>
            ))}
          </Finder.Group>
        ))}
      </Finder.List>
    </Finder>
  );
}
