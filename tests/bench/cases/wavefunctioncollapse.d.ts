/** The part of the package that the benchmark uses. It ships no types. */
declare module 'wavefunctioncollapse' {
  interface Data {
    tilesize: number;
    tiles: { name: string; symmetry: string; weight: number; bitmap: number[] }[];
    neighbors: never[];
  }

  export class SimpleTiledModel {
    constructor(data: Data, subset: null, width: number, height: number, periodic: boolean);
    /** By direction and tile: the tiles that may lie there. */
    propagator: number[][][];
    observed: number[];
    generate(random: () => number): boolean;
  }
}
