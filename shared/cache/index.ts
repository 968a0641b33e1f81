/** What the shells use of this folder. */
export { fingerprint } from './fingerprint';
export { Memo } from './memo';
export { lazy, remembered } from './remembered';
