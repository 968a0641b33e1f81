// The page of a `.play.html`.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { createRoot } from 'react-dom/client';
import { unpackPlayable, type Playable, type PlayableGame, type TravelMap } from '../../shared/play';
import { Player } from './Player';
import '../styles/tokens.css';
import '../styles/base.css';
import '../styles/controls.css';
import '../styles/panes.css';
import '../styles/menus.css';
import './player.css';

const [first, ...levels] = document.querySelectorAll('script.packed');
const bytesOf = (script: Element): Uint8Array => fromBase64(script.textContent);
const game = unpackPlayable<PlayableGame>(bytesOf(first));
const unpack = (level: string): Playable | TravelMap =>
  unpackPlayable(bytesOf(levels[game.itinerary.flows.findIndex(({ id }) => id === level)]));

createRoot(document.getElementById('player') ?? document.body).render(<Player game={game} unpack={unpack} />);
