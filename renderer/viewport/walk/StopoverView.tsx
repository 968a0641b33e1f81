import { DoorOpen, Lock, MapPin, Trophy } from 'lucide-react';
import type { KeyboardEvent, ReactElement } from 'react';
import type { VoyageState } from '../../../shared/play';
import { ItemsHeld } from './ItemsHeld';
import { isOwnKey, takeFocus } from './overlayKeys';
import type { Stopover } from './Trip';
import './walk.css';

/** While the next level is on its way. */
export function OnTheWay({ onStop }: { onStop: () => void }): ReactElement {
  return (
    <div
      ref={takeFocus}
      className="walk passing"
      role="status"
      tabIndex={0}
      onKeyDown={(press) => isOwnKey(press, onStop)}
    >
      <p>On the way…</p>
    </div>
  );
}

interface StopoverProps {
  stopover: Stopover;
  onChoose: (state: VoyageState) => void;
  /** Is told of the place that the pointer's choice leads to. */
  onPoint: (bubble: string | undefined) => void;
  onStop: () => void;
}

/** Lies over a planet: where the player is, what they hold, and where they can go. */
export function StopoverView({ stopover: { voyage, state }, onChoose, onPoint, onStop }: StopoverProps): ReactElement {
  const choices = voyage.choicesAt(state);
  const firstJourney = choices.findIndex(({ to }) => to);
  const keyOf = (at: number): string =>
    at === 0 && !choices[0].to ? 'E' : String(at + 1 - Math.min(1, Math.max(0, firstJourney)));
  function press(event: KeyboardEvent): void {
    if (!isOwnKey(event, onStop)) return;
    const outcome = choices.find((_, at) => event.code.replace(/^(Key|Digit|Numpad)/, '') === keyOf(at))?.outcome;
    if (outcome) onChoose(outcome);
  }
  return (
    <div
      key={state.bubble}
      ref={takeFocus}
      className="walk stopover"
      role="application"
      aria-label="Travel"
      tabIndex={0}
      onKeyDown={press}
    >
      <header>
        {state.won && (
          <p className="won">
            <Trophy />
            Goal reached
          </p>
        )}
        <ItemsHeld rules={voyage.rules} progress={state.progress} />
      </header>
      <section>
        <h2 className="ellipsis">{voyage.rules.nameOf(state.bubble)}</h2>
        <div role="status">{state.prompt ?? state.news?.text}</div>
        {choices.map(({ label, to, note, outcome }, at) => (
          <button
            key={at}
            disabled={!outcome}
            onClick={() => outcome && onChoose(outcome)}
            onPointerEnter={() => onPoint(to)}
            onPointerLeave={() => onPoint(undefined)}
          >
            {!to ? <DoorOpen /> : outcome ? <MapPin /> : <Lock />}
            <span>
              {label}
              {note && <small>{note}</small>}
            </span>
            {outcome && <kbd>{keyOf(at)}</kbd>}
          </button>
        ))}
      </section>
    </div>
  );
}
