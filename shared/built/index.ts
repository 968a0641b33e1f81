/** What the shells use of this folder. */
export { plansBuildings } from './recipe';
export { roomIdOf } from './rooms/divideRooms';
