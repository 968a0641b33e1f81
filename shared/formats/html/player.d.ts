/** `build/player.ts` bundles it from `renderer/player/`. */
declare module 'virtual:player' {
  export const script: string;
  export const style: string;
  /** The licences of the packages in it. */
  export const notices: string;
}
