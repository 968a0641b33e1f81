import type { BrowserContext } from '@playwright/test';

/**
 * The editor as an old hand has it, with no start screen and nothing folded. Drawing in software is slow, so the 3D pane
 * stays closed unless a test looks at it.
 */
export async function setLandPane(context: BrowserContext, land: boolean) {
  const open = { library: true, canvas: true, land, inspector: true, problems: false };
  await context.addInitScript(
    (text) => {
      if (location.protocol !== 'about:') localStorage.setItem('craton.layout', text);
    },
    JSON.stringify({ version: 0, state: { open, showsStartScreen: false, unfoldsAll: true } }),
  );
}

/** The generator never starts, so no time goes on land that follows each edit. */
export async function stopGenerator(context: BrowserContext) {
  await context.route('**/world.worker*', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
}

export async function withoutLand(context: BrowserContext) {
  await setLandPane(context, false);
  await stopGenerator(context);
}
