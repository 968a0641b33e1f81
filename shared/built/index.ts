/** What the shells use of this folder. */
export { roomIdOf } from './rooms/divideRooms';
