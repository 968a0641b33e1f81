import { produce } from 'immer';
import { assign, loadRefit, together, type Edit, type Misfit, type Project } from '../../shared/project';
import { counted } from '../../shared/text';
import { SPACE_SIZES, type Space } from '../../shared/vocabulary';
import { ask, type Question } from '../store/dialogStore';
import { commit, currentProject } from '../store/projectStore';

const SCALES: Record<Space, string> = { land: 'open land', rooms: 'rooms', caves: 'caves', streets: 'streets' };

function askHowToFit(
  { bubbles, from, to }: Misfit,
  { symmetry }: Project,
): Promise<'keep' | 'afresh' | 'scale' | 'cancel'> {
  // A fresh layout would not be symmetric.
  const mayLayOut = bubbles.length > 2 && !symmetry;
  const afresh = to === 'land' ? 'spreads them out anew' : 'packs them side by side';
  const question: Question = {
    title: `Fit ${counted(bubbles.length, 'bubble')} to the size of ${SCALES[to]}?`,
    text: [
      `A place is usually ${2 * SPACE_SIZES[from].radiusM} m across in ${SCALES[from]}, and ${2 * SPACE_SIZES[to].radiusM} m in ${SCALES[to]}.`,
      'Scaling keeps the arrangement that you drew.',
      ...(mayLayOut ? [`A new layout ${afresh}.`] : []),
    ].join(' '),
    answers: { cancel: 'Cancel', keep: 'Keep the size', ...(mayLayOut && { afresh: 'New layout' }), scale: 'Scale' },
  };
  return ask(question as Question<'keep' | 'afresh' | 'scale'>);
}

/** Commits an edit that changes the space of some bubbles. If they are then out of scale, it offers to fit them too. */
export async function commitSpace(edit: Edit): Promise<void> {
  const before = currentProject();
  const after = produce(before, edit);
  const { laidOutAfresh, misfitAfter, rescaled } = await loadRefit();
  const misfit = misfitAfter(before, after);
  const answer = misfit ? await askHowToFit(misfit, after) : 'keep';
  if (answer === 'cancel') return;
  const fitted =
    misfit && answer !== 'keep' ? await (answer === 'scale' ? rescaled : laidOutAfresh)(after, misfit) : after;
  const { bubbles, routes, stickyNotes, reference } = fitted;
  if (currentProject() === before)
    commit(
      'Change space',
      together(edit, (draft) => assign(draft, { bubbles, routes, stickyNotes, reference })),
    );
}
