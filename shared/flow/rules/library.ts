import { layered } from '../../graph/grouped';
import type { FlowProgram } from '../../project/records/grammarSchema';
import type { Project } from '../../project/schema';
import type { Rule } from '../../rewrite/rule';
import { FLOW_PROGRAMS, PROGRAM_RULES } from './programs';

export const servesOn = (surface: Project['surface'], rule: Rule): boolean => (rule.surface ?? surface) === surface;

export const programsFor = ({ keptPrograms, programs }: Pick<Project, 'keptPrograms' | 'programs'>): FlowProgram[] =>
  layered(FLOW_PROGRAMS, keptPrograms, programs);

export const flowRulesFor = ({ surface, keptRules, rules }: Pick<Project, 'surface' | 'keptRules' | 'rules'>): Rule[] =>
  layered(
    PROGRAM_RULES,
    keptRules,
    rules.filter((rule) => servesOn(surface, rule)),
  ).filter(({ level }) => level === 'flow');
