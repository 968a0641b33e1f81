import { checkFlow } from '../../../shared/flow/checkFlow';
import { flowOf } from '../../../shared/flow/flowOf';
import { checkLogic } from '../../../shared/logic/checkLogic';
import { dungeonCampaign } from '../../shared/logic/campaigns';
import { keyDungeon } from '../../shared/logic/dungeons';
import { median, timeMs, type Case } from '../measure';

const DUNGEONS = 300;

export const logic: Case = () => {
  const kinds: Set<string>[] = [];
  const times = Array.from({ length: DUNGEONS }, (_, seed) => {
    const flow = flowOf(keyDungeon(seed));
    return timeMs(() => kinds.push(new Set(checkLogic(flow).map(({ kind }) => kind))));
  }).sort((one, other) => one - other);
  const countWith = (kind: string) => kinds.filter((found) => found.has(kind)).length;
  const note = `Of ${DUNGEONS} dungeons, ${countWith('softlock')} have a softlock and ${countWith('undecided')} are not decided.`;
  const work = 'Logic of 60 bubbles and 10 small keys';
  return [
    { work: `${work}, median`, value: median(times), unit: 'ms', target: '2' },
    { work: `${work}, 9 in 10`, value: times[0.9 * DUNGEONS - 1], unit: 'ms', target: '2' },
    { work: `${work}, worst`, value: times[DUNGEONS - 1], unit: 'ms', target: '2', note },
  ];
};

export const campaign: Case = () => {
  const project = dungeonCampaign(30);
  let errors = 0;
  const value = timeMs(() => (errors = checkFlow(project).filter(({ severity }) => severity === 'error').length));
  return [
    { work: 'Logic of 30 levels of 40 bubbles', value, unit: 'ms', target: '50', note: `It finds ${errors} errors.` },
  ];
};
