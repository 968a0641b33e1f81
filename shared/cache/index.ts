/** What the shells use of this folder. */
export { fingerprint } from './fingerprint';
export { lazy, remembered } from './remembered';
