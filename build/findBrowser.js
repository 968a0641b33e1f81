import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const ON_PATH = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const ON_MACOS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const ON_WINDOWS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

export const HOW_TO_GET_A_BROWSER = 'Install Chrome, Edge or Chromium, or set CRATON_BROWSER to the path of one.';

/** @returns {string | undefined} The path of an installed Chrome, Edge or Chromium. */
export function findBrowser() {
  const { CRATON_BROWSER, PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CRATON_BROWSER) return existsSync(CRATON_BROWSER) ? CRATON_BROWSER : undefined;
  const windowsFolders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA];
  return [
    ...ON_PATH.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    ...ON_MACOS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...ON_WINDOWS.flatMap((path) => windowsFolders.flatMap((folder) => (folder ? [join(folder, path)] : []))),
  ].find((path) => existsSync(path));
}
