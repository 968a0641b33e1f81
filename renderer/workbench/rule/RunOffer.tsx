import { ListPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  idleRulesOf,
  namesRule,
  originalOf,
  recipeFor,
  runBeside,
  runInPlaceOf,
  runLastIn,
} from '../../../shared/grammar';
import { isBlank, tilesForRule, tilesForStage } from '../../../shared/pipeline';
import { ruleTierOf, type Edit, type Stage } from '../../../shared/project';
import { useProjectStore } from '../../store/projectStore';
import { Picker } from '../../ui/Picker';
import { Offer } from '../Offer';
import { tryEdit } from '../program/tryEdit';
import { useBench } from './bench';

const run = (edit: Edit): void => tryEdit('Run the rule', edit);

/** A flow rule can be applied by hand. Any other does nothing until a stage names it. */
export function RunOffer(): ReactElement | null {
  const { rule } = useBench();
  const project = useProjectStore((state) => state.project);
  const recipe = recipeFor(project);
  const { stages } = recipe;
  if (rule.level === 'flow' || stages.some((stage) => namesRule(stage, rule.id))) return null;
  if (idleRulesOf(project).has(rule.id))
    return <Offer text="This rule is for a space that this level does not have." />;
  const original = originalOf(project, rule);
  const hasItsTiles = (stage: Stage): boolean =>
    isBlank(stage) || tilesForStage(recipe, stage) === tilesForRule(recipe, rule);
  const suitable = stages.filter(
    (stage) => stage.program && !stage.off && ruleTierOf(stage.level) === rule.level && hasItsTiles(stage),
  );
  return (
    <Offer text="No stage runs this rule yet.">
      {original ? (
        <>
          <button className="button" onClick={() => run(runInPlaceOf(original.id, rule.id))}>
            <span className="ellipsis">Run in place of “{original.name || original.id}”</span>
          </button>
          <button
            className="button"
            title="Just before the original"
            onClick={() => run(runBeside(original.id, rule.id))}
          >
            Run beside it
          </button>
        </>
      ) : (
        <Picker
          label="Run it at the end of a stage"
          text="Run it at the end of…"
          icon={ListPlus}
          choices={suitable.map((stage) => ({ value: stage, label: stage.name || stage.id }))}
          onChoose={(stage) => run(runLastIn(stage, rule))}
        />
      )}
    </Offer>
  );
}
