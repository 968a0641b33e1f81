import { Code, X } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { capitalised, type Expression, type RuleEdit, type RuleSide } from '../../../../shared/rewrite';
import { IconButton } from '../../../ui/controls';
import { useBench } from '../bench';
import { ExpressionField } from './ExpressionField';

/** The rule's fault, or else a doubt about it, if that lies at one of these places. */
export function FaultAt({ places }: { places: readonly string[] }): ReactElement | null {
  const { fault, doubts } = useBench();
  const remark = [fault, ...doubts].find((each) => each && places.includes(each.place));
  if (!remark) return null;
  return (
    <p className="remark" role="status" data-remark={remark === fault ? 'error' : 'warning'}>
      {capitalised(remark.problem)}
    </p>
  );
}

interface LineProps {
  label: string;
  place: string;
  side: RuleSide;
  expression: Expression;
  editFor: (expression: Expression) => RuleEdit;
  removal: RuleEdit;
  /** Stands before the expression. */
  lead?: ReactNode;
  /** The expression as pickers, where they can show it. */
  pickers: ReactNode;
}

/** One condition or one change. */
export function Line({ label, place, side, expression, editFor, removal, lead, pickers }: LineProps): ReactElement {
  const { fault, obstacle, change } = useBench();
  const [wantsText, setWantsText] = useState(false);
  const isText = wantsText || !pickers || fault?.place === place;
  return (
    <>
      <div className="line-of-rule" role="group" aria-label={label} data-obstacle={obstacle === place}>
        {lead}
        {isText ? (
          <ExpressionField
            {...{ place, side, editFor }}
            label="Expression"
            value={expression}
            autoFocus={wantsText || expression === ''}
            onFocus={() => setWantsText(true)}
          />
        ) : (
          pickers
        )}
        <IconButton
          icon={Code}
          label="Write as an expression"
          aria-pressed={isText}
          disabled={!pickers}
          onClick={() => setWantsText(!isText)}
        />
        <IconButton icon={X} label="Remove" onClick={() => change(`Remove ${label.toLowerCase()}`, removal)} />
      </div>
      {!isText && <FaultAt places={[place]} />}
    </>
  );
}
