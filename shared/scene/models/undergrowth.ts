import { BARK, CANVAS, LEAF, RED, WHITE } from './palette';
import { around, join, vary, type Shape } from './shape';
import { ball, facets, lathe, pebble, sheet } from './solids';

/** Blades that splay from the middle. They are lit as the ground is, so that they grow out of it. */
function tuft(count: number, height: number, spread: number, halfWidth: number): Shape {
  const blade = (index: number): Shape => {
    const root = spread * vary(0.15, 0.6, index, 1);
    const tipY = height * vary(0.6, 1, index, 2);
    return sheet(
      [-halfWidth, -0.2, root],
      [halfWidth, -0.2, root],
      [vary(-0.15, 0.15, index), tipY, root + spread * 0.6],
    );
  };
  return around(count, blade)
    .lightFromAbove()
    .shade(-0.3, height * 0.7, 0.6)
    .yielding();
}

export const bush = (): Shape =>
  join(
    ball(0.95, 6).scale(1, 0.85, 1).move(0, 0.45, 0).roughen(0.07).soften(0.8),
    pebble(0.72).move(0.8, 0.2, 0.25).soften(0.8).darken(0.85),
    pebble(0.65).move(-0.65, 0.15, 0.5).soften(0.8).darken(0.92),
  )
    .lightAsOne([0, -0.4, 0], 0.35)
    .shade(-0.3, 1.1, 0.5)
    .tint();

export const grass = (): Shape => tuft(9, 0.6, 0.42, 0.085).tint();

/** The tint colours the petals. */
export function flowers(): Shape {
  const blossom = (index: number): Shape =>
    lathe(4, [0, -0.08], [0.085, 0], [0, 0.04])
      .lightFromAbove()
      .move(0, vary(0.26, 0.44, index), vary(0.18, 0.42, index, 3));
  return join(tuft(7, 0.45, 0.38, 0.06).paint(LEAF), around(5, blossom).tint());
}

export function reeds(): Shape {
  const head = (index: number): Shape =>
    join(
      lathe(3, [0.025, -0.3], [0.015, 1.4]).lightFromAbove().tint(),
      lathe(3, [0, 1.3], [0.07, 1.42], [0, 1.85]).soften().paint(BARK),
    )
      .scale(1, vary(0.85, 1.1, index), 1)
      .pitch(7)
      .move(0, 0, 0.15);
  return join(tuft(8, 1.6, 0.55, 0.075).tint(), around(3, head));
}

export function mushroom(): Shape {
  const toadstool = join(
    lathe(5, [0.17, -0.3], [0.1, 0.6]).soften().paint(CANVAS).shade(-0.2, 0.5),
    lathe(7, [0, 0.56], [0.46, 0.5]).paint(CANVAS).darken(0.7),
    lathe(7, [0.46, 0.5], [0.34, 0.76], [0, 0.88]).soften().paint(RED),
  );
  const spot = facets(4, [0.07, 0], [0, 0.03]).paint(WHITE).pitch(22).move(0, 0.81, 0.2);
  return join(
    toadstool,
    around(3, () => spot),
    toadstool.scale(0.55).roll(14).move(0.48, 0, 0.25),
  );
}
