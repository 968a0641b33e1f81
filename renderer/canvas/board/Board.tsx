import { ViewportPortal } from '@xyflow/react';
import { memo, type ReactElement } from 'react';
import { moved, offsetOf, type Point } from '../../../shared/geometry';
import { elementId } from '../../../shared/graph';
import {
  changeFields,
  LIMITS,
  SWATCH_COLORS,
  tidyCoordinate,
  type Edit,
  type StickyNote,
  type Symmetry,
} from '../../../shared/project';
import { tint } from '../../elements/appearance';
import { openContextMenu } from '../../elements/contextMenu';
import { setRenaming, useCanvasStore } from '../../store/canvasStore';
import { useProjectStore } from '../../store/projectStore';
import { select, toggleSelected, useSelectionStore } from '../../store/selectionStore';
import { TextInput } from '../../ui/TextInput';
import { useDragEdit } from '../gestures/useDragEdit';
import { Anchor } from '../marks';
import './board.css';

const Note = memo(function Note({ note }: { note: StickyNote }): ReactElement {
  const id = elementId('stickyNote', note.id);
  const isSelected = useSelectionStore(({ selected }) => selected.has(id));
  const isWriting = useCanvasStore(({ renaming }) => renaming === id);
  const startDrag = useDragEdit();
  function carry(pointer: Point, pressed: Point): Edit {
    const { x, y } = moved(note, offsetOf(pressed, pointer), 1);
    return changeFields('stickyNotes', [note.id], { x: tidyCoordinate(x), y: tidyCoordinate(y) });
  }
  return (
    <Anchor at={note} className="handle">
      <div
        className="sticky-note nopan nodrag"
        style={tint(SWATCH_COLORS[note.color ?? 'yellow'])}
        data-selected={isSelected}
      >
        {isWriting ? (
          <TextInput
            label="Note in place"
            action="Write note"
            multiline
            autoFocus
            value={note.text}
            editFor={(text) => changeFields('stickyNotes', [note.id], { text })}
            onDone={() => setRenaming(undefined)}
          />
        ) : (
          <button
            onClick={(click) => {
              click.stopPropagation();
              if (click.shiftKey || click.ctrlKey || click.metaKey) toggleSelected(id);
              else select([id]);
            }}
            onPointerDown={(press) => startDrag(press, 'Move sticky note', carry)}
            onContextMenu={(click) => openContextMenu(click, id)}
            onDoubleClick={() => setRenaming(id)}
          >
            {note.text || 'Empty note'}
          </button>
        )}
      </div>
    </Anchor>
  );
});

const CENTRE_MARK_M = 14;

function SymmetryMark({ kind, x, y }: Symmetry): ReactElement {
  const reachM = kind === 'rotation' ? CENTRE_MARK_M : LIMITS.coordinateM;
  return (
    <svg className="underlay symmetry-mark" aria-hidden>
      {kind !== 'top-bottom' && <path d={`M${x} ${y - reachM}v${2 * reachM}`} />}
      {kind !== 'left-right' && <path d={`M${x - reachM} ${y}h${2 * reachM}`} />}
    </svg>
  );
}

/** What stands on the canvas besides the diagram. */
export const Board = memo(function Board(): ReactElement {
  const reference = useProjectStore(({ project }) => project.reference);
  const symmetry = useProjectStore(({ project }) => project.symmetry);
  const notes = useProjectStore(({ project }) => project.stickyNotes);
  return (
    <ViewportPortal>
      {reference && (
        <img
          className="reference"
          alt="Reference"
          src={reference.image}
          style={{ left: reference.x, top: reference.y, width: reference.width, opacity: reference.opacity }}
        />
      )}
      {symmetry && <SymmetryMark {...symmetry} />}
      {notes.map((note) => (
        <Note key={note.id} note={note} />
      ))}
    </ViewportPortal>
  );
});
