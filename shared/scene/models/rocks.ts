import { around, join, vary, type Shape } from './shape';
import { facets, FOOTING_M, lathe, pebble } from './solids';

/** Bare rock, 2 m across, for others to place and colour. */
export const rock = (seed: number): Shape =>
  facets(6, [0.85, -FOOTING_M], [1.05, 0.35], [0.68, 1.05], [0, 1.25]).roughen(0.15, seed).soften(0.2);

export const boulder = (): Shape =>
  join(rock(1).scale(0.95, 1.1, 0.85), rock(2).scale(0.42, 0.5, 0.45).move(0.8, -0.1, 0.5).darken(0.9))
    .shade(-0.4, 1.1)
    .tint();

export function pebbles(): Shape {
  const stone = (index: number): Shape =>
    pebble(0.34 - index * 0.07)
      .roughen(0.04, index)
      .scale(1.15, 0.75, 1)
      .move(0, 0.03, 0.3 + index * 0.14)
      .darken(vary(0.8, 1, index));
  return around(3, stone).shade(-0.15, 0.2, 0.65).tint();
}

export function crag(): Shape {
  const spire = (seed: number): Shape =>
    lathe(5, [1.45, -1], [1.15, 1.9], [0.9, 2.2], [0.62, 4.5], [0, 5]).roughen(0.19, seed).soften(0.1);
  return join(
    spire(1),
    spire(2).scale(0.72, 0.6, 0.72).turn(40).roll(8).move(1, 0, 0.4).darken(0.9),
    rock(3).scale(0.9, 1.2, 0.9).move(-0.95, 0, 0.6).darken(0.85),
  )
    .shade(-0.8, 3.8, 0.55)
    .tint();
}

export function crystal(): Shape {
  const shard = lathe(5, [0.22, -FOOTING_M], [0.36, 1.6], [0, 2.3]).shade(-0.5, 1.8, 0.35);
  const splinter = (index: number): Shape =>
    shard
      .scale(vary(0.42, 0.72, index))
      .pitch(vary(22, 42, index, 1))
      .move(0, 0, 0.22);
  return join(shard.roll(6), around(4, splinter)).tint();
}
