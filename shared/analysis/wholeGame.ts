import { growSketch } from '../flow/growth/grownSketch';
import { broughtInto, flowsWithin, grant } from '../flow/levelFlows';
import { DEFAULT_BUDGET, spenderOfCheck, withinBudget } from '../logic/budget';
import { inLevels } from '../logic/campaign/checkCampaign';
import { foldLevels } from '../logic/campaign/foldLevels';
import { joinLevels, type Campaign } from '../logic/campaign/joinLevels';
import { unfoldPlay } from '../logic/campaign/unfoldPlay';
import { playTo, type Play } from '../logic/plays';
import { gameFrom, startsOf } from '../logic/search';
import { projectOfLevel } from '../project/levels';
import type { Project } from '../project/schema';
import { BUBBLE } from '../vocabulary/flowKinds';
import { beatsOf, secondsIn, type Beat } from './pacing';
import { progressionFrom } from './progression';

/** An unbroken part of a play, in one level. Its beats are timed from the start of the game. */
export interface Stay {
  level: string;
  beats: Beat[];
}

/** A win in few moves: the fewest among the places, and then the fewest through each level that it needs. */
function winOf(campaign: Campaign): Play | 'none' | 'undecided' {
  const { graph } = campaign;
  const [start, spend] = [startsOf(graph).at(0), spenderOfCheck()];
  if (!start) return 'none';
  const folding = foldLevels(graph, new Set(), { team: BUBBLE.team(start), budget: DEFAULT_BUDGET, spend });
  const { criticalPath } = progressionFrom(folding.graph, start);
  if (typeof criticalPath === 'string') return criticalPath;
  const whole = { graph, ...gameFrom(graph, start, false, spend) };
  const last = unfoldPlay(whole, folding, criticalPath);
  return last ? inLevels(campaign, playTo(last, whole.game)) : 'undecided';
}

/** The critical path of a level and all inside it, from its first start. Walks are measured on the sketches. */
export function staysIn(project: Project, id: string): Stay[] | 'none' | 'undecided' {
  const flows = flowsWithin(project, id);
  const brought = broughtInto(project, id, flows);
  for (const start of startsOf(flows[0].graph)) grant(flows[0].graph, start.id, brought);
  const campaign = joinLevels(flows);
  const play = (campaign && withinBudget(() => winOf(campaign))) ?? 'undecided';
  if (typeof play === 'string') return play;
  const levels = new Map<string, { sketch: Project; met: Set<string | undefined> }>();
  const stays: Stay[] = [];
  let startS = 0;
  for (let [first, end] = [0, 1]; first < play.length; [first, end] = [end, end + 1]) {
    const { level = id } = play[first];
    while (play.at(end)?.level === level) end++;
    const known = levels.get(level) ?? { sketch: growSketch(projectOfLevel(project, level)).project, met: new Set() };
    levels.set(level, known);
    const beats = beatsOf(known.sketch, play.slice(first, end), [], known.met).map((beat) => ({
      ...beat,
      startS: beat.startS + startS,
    }));
    startS += secondsIn(beats);
    if (beats.length > 0) stays.push({ level, beats });
  }
  return stays;
}
