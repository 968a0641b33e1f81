import type { ReactElement } from 'react';
import { FIRST_LEVEL, innerIdsOf, levelsOf, nameOfLevel, type Level, type Project } from '../../shared/project';
import { lookOfLevel } from '../elements/appearance';
import { goToLevel } from '../elements/levels';
import { useDocumentStore } from '../store/documentStore';
import { useProjectStore } from '../store/projectStore';
import { Section } from '../ui/Section';

interface Row {
  level: Level;
  depth: number;
  note?: string;
}

/** Each level once, under the first that opens into it. Those with no way in come last. */
function rowsOf(campaign: Project): Row[] {
  const levels = levelsOf(campaign);
  const [byId, opened, rows] = [
    new Map(levels.map((level) => [level.id, level])),
    new Set(levels.flatMap(innerIdsOf)),
    new Map<string, Row>(),
  ];
  function add(level: Level | undefined, depth: number, note?: string): void {
    if (!level || rows.has(level.id)) return;
    rows.set(level.id, { level, depth, note });
    const bubbles = level.bubbles.toSorted((one, other) => Number(one.kind === 'goal') - Number(other.kind === 'goal'));
    for (const inner of innerIdsOf({ bubbles })) add(byId.get(inner), depth + 1);
  }
  for (const level of levels)
    if (!opened.has(level.id)) add(level, 0, level.id === FIRST_LEVEL ? undefined : 'no way in');
  return [...rows.values()];
}

export function LevelTree(): ReactElement | null {
  const campaign = useProjectStore((state) => (state.campaign.levels.length > 0 ? state.campaign : undefined));
  const [inView, title] = [useProjectStore(({ level }) => level), useDocumentStore(({ name }) => name)];
  if (!campaign) return null;
  return (
    <Section title="Levels">
      {rowsOf(campaign).map(({ level, depth, note }) => {
        const [{ icon: Icon }, name] = [lookOfLevel(level), nameOfLevel(level, title)];
        return (
          <button
            key={level.id}
            className="row level-row"
            style={{ paddingLeft: 8 + depth * 14 }}
            aria-current={level.id === inView && 'location'}
            title={name}
            onClick={() => void goToLevel(level.id)}
          >
            <Icon />
            <span className="ellipsis">{name}</span>
            {note && <span className="note">{note}</span>}
          </button>
        );
      })}
    </Section>
  );
}
