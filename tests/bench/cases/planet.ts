import { planetProject } from '../../shared/planet/planets';
import { median, peakMegabytes, timeBuild, type Case } from '../measure';

const TILES = 100_000;

/** Each build has a seed and a builder of its own, so it finds nothing cached. The first two only warm the process. */
function timeWarm() {
  const builds = [2, 3, 4, 5, 6, 7, 8].map((seed) => timeBuild(planetProject(seed, TILES))).slice(2);
  return { totalMs: median(builds.map(({ totalMs }) => totalMs)), profile: builds[0].profile };
}

export const planet: Case = () => {
  const [cold, warm] = [timeBuild(planetProject(1, TILES)), timeWarm()];
  return [
    { work: 'Planet of 100,000 tiles, fresh', value: cold.totalMs, unit: 'ms', target: '14', note: cold.profile },
    { work: 'Planet of 100,000 tiles, warm', value: warm.totalMs, unit: 'ms', target: '6', note: warm.profile },
  ];
};

export const largePlanet: Case = () => {
  const { previewMs, totalMs, profile } = timeBuild(planetProject(1, 10 * TILES));
  const megabytes = peakMegabytes();
  const value = totalMs / timeWarm().totalMs;
  return [
    { work: '1,000,000 tiles, fresh, against 100,000 warm', value, unit: 'times', target: '12', note: profile },
    { work: '1,000,000 tiles, fresh, until the draft', value: previewMs, unit: 'ms' },
    { work: '1,000,000 tiles, memory', value: megabytes, unit: 'MB', target: '600' },
  ];
};
