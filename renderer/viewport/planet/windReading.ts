const COMPASS = ['S', 'SW', 'W', 'NW', 'N', 'NE', 'E', 'SE'];

/** Such as "5 m/s from E", given how fast it blows toward the east and the north. */
export function windReadingOf(eastMPerS: number, northMPerS: number): string {
  const from = COMPASS[(Math.round((4 * Math.atan2(eastMPerS, northMPerS)) / Math.PI) + 8) % 8];
  return `${Math.round(Math.hypot(eastMPerS, northMPerS))} m/s from ${from}`;
}
