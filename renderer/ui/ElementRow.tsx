import { Pin } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { isPinned } from '../../shared/project';
import { commandWithId, runCommand } from '../commandRegistry/registry';
import { tint } from '../elements/appearance';
import { openContextMenu } from '../elements/contextMenu';
import type { Description } from '../elements/names';
import { reveal } from '../elements/reveal';
import { isGrown } from '../store/growthStore';
import { useProjectStore } from '../store/projectStore';
import { hover, toggleSelected, useIsOnlySelected, useSelectionStore } from '../store/selectionStore';

interface ElementRowProps extends Description {
  element: string;
  depth?: number;
}

const scrollIntoSight = (row: HTMLElement | null): void => void row?.scrollIntoView({ block: 'nearest' });

/** An element in a list. It shares the panes' hover and selection. */
export const ElementRow = memo(function ElementRow({
  element,
  name,
  icon: Icon,
  color,
  note,
  depth = 0,
}: ElementRowProps): ReactElement {
  const isSelected = useSelectionStore(({ selected }) => selected.has(element));
  const isAlone = useIsOnlySelected(element);
  const pinned = useProjectStore(({ project }) => isPinned(project, element));
  return (
    <button
      ref={isAlone ? scrollIntoSight : undefined}
      className="row"
      style={{ ...tint(color), paddingLeft: 8 + depth * 14 }}
      aria-current={isSelected}
      title={name}
      onClick={({ shiftKey, metaKey, ctrlKey }) =>
        shiftKey || metaKey || ctrlKey ? toggleSelected(element) : reveal([element])
      }
      onDoubleClick={() => isAlone && !isGrown(element) && void runCommand(commandWithId('edit.rename'))}
      onContextMenu={(click) => openContextMenu(click, element)}
      onPointerEnter={() => hover(element)}
      onPointerLeave={() => hover(undefined)}
    >
      <Icon className="tinted" />
      <span className="ellipsis">{name}</span>
      {pinned && <Pin className="note" aria-label="Pinned" />}
      {note && <span className="note">{note}</span>}
    </button>
  );
});
