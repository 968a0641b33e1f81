/** What the shells use of this folder. */
export { SCENE } from './scene';
