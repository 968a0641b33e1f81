import type { FlowProgram } from '../../shared/project';
import { SPACES, type Space } from '../../shared/vocabulary';
import { ask, type Question } from '../store/dialogStore';
import { titleCase } from './names';

/** What is offered first for a program, if not land. */
const USUAL_SPACES = new Map<string, Space>([
  ['dungeon', 'rooms'],
  ['metroidvania', 'rooms'],
]);

export function askForSpace(
  title: string,
  { id, description }: Pick<FlowProgram, 'id' | 'description'>,
): Promise<Space | 'cancel'> {
  const usual = USUAL_SPACES.get(id) ?? 'land';
  const inOrder = [...SPACES.filter((each) => each !== usual), usual];
  const answers = Object.fromEntries(
    ['cancel', ...inOrder].map((each) => [each, titleCase(each)]),
  ) as Question<Space>['answers'];
  return ask<Space>({ title, text: description, answers });
}
