import { connectLogic } from '../worker/logicClient';
import { connectWorld } from '../worker/worldClient';
import { followArt } from './art';
import { firstExample } from './examples';
import { newProject, openExample } from './files';

/** Opens the example, and has it built. It goes in first, so that it can never replace a file that the system sends. */
export function openFirstProject(): Promise<void> {
  followArt();
  connectWorld();
  connectLogic();
  return firstExample ? openExample(firstExample) : newProject();
}
