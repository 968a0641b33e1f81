/** What the shells use of this folder. */
export { cornersOf } from './plan/grid';
export { roomIdOf } from './rooms/divideRooms';
