// The page of a `.play.html`.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { createRoot } from 'react-dom/client';
import { imagesInScene } from '../../shared/art';
import { unpackPlayable } from '../../shared/play';
import { decodeOnly } from '../viewport/look/artTextures';
import { Player } from './Player';
import '../styles/tokens.css';
import '../styles/base.css';
import '../styles/controls.css';
import './player.css';

// After a timer, so that the page says that it is loading.
setTimeout(async () => {
  const playable = unpackPlayable(fromBase64(document.getElementById('level')?.textContent ?? ''));
  await decodeOnly(imagesInScene(playable.scene));
  createRoot(document.getElementById('player') ?? document.body).render(<Player playable={playable} />);
});
