import type { BrowserContext, Locator, Page } from '@playwright/test';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { readProject, writeProject } from '../../../shared/formats/craton';
import { createProject, type Project, type ProjectInput } from '../../../shared/project/schema';
import { expect, soon, test as base, type Desktop } from '../desktop/fixture';
import { setLandPane, stopGenerator } from '../withoutLand';

export type Pixel = [x: number, y: number];

/** Two bubbles and a route: the least that makes land. */
export const PAIR = {
  bubbles: [
    { id: 'camp', label: 'Camp', kind: 'start', x: -60, y: 0 },
    { id: 'vault', label: 'Vault', kind: 'goal', x: 60, y: 0 },
  ],
  routes: [{ id: 'road', from: 'camp', to: 'vault' }],
} satisfies ProjectInput;

export async function centreOf(locator: Locator): Promise<Pixel> {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return [x + width / 2, y + height / 2];
}

/** The editor as a designer meets it: a pointer, a keyboard, and the file that Save writes. */
export class Editor {
  readonly file: string;

  constructor(
    readonly desktop: Desktop,
    private readonly context: BrowserContext,
  ) {
    this.file = desktop.path('level.craton');
  }

  get page(): Page {
    return this.desktop.page;
  }

  get inspector() {
    return this.page.getByRole('complementary', { name: 'Inspector' });
  }

  async open(input: ProjectInput, { land = false, world = true } = {}) {
    await setLandPane(this.context, land);
    if (!world) await stopGenerator(this.context);
    writeFileSync(this.file, writeProject(createProject(input)));
    await this.desktop.launch(this.file);
    await this.desktop.expectTitle('level – Craton');
    await expect(this.page.locator('.bubble')).toHaveCount(input.bubbles?.length ?? 0);
  }

  /** For a test that looks only at the sketch. */
  sketch(input: ProjectInput) {
    return this.open(input, { world: false });
  }

  /** Opens another project in the same window, which is far quicker than a launch. */
  async switchTo(input: ProjectInput, name: string) {
    const path = this.desktop.path(`${name}.craton`);
    writeFileSync(path, writeProject(createProject(input)));
    this.desktop.willAnswer(path);
    await this.desktop.menu('File', 'Open…');
    await this.desktop.expectTitle(`${name} – Craton`);
  }

  /** Saves, and reads the file. */
  async saved(): Promise<Project> {
    rmSync(this.file);
    await this.page.keyboard.press('ControlOrMeta+S');
    await soon(() => existsSync(this.file)).toBe(true);
    await this.desktop.expectTitle('level – Craton');
    return readProject(readFileSync(this.file, 'utf8'), this.file);
  }

  /** All that would outlast a crash, as text. */
  journalled() {
    return this.page.evaluate(async () => {
      const done = (request) =>
        new Promise<IDBDatabase>((resolve) => (request.onsuccess = () => resolve(request.result)));
      return JSON.stringify(
        await done((await done(indexedDB.open('craton-host'))).transaction('files').objectStore('files').getAll()),
      );
    });
  }

  /** Crashes the page, once the journal has that text. */
  async crashHolding(text: string) {
    await expect.poll(() => this.journalled()).toContain(text);
    const crashed = this.page.waitForEvent('crash');
    (await this.context.newCDPSession(this.page)).send('Page.crash').catch(() => undefined);
    await crashed;
  }

  async built() {
    await expect(this.page.getByTestId('verdict')).toHaveAttribute('data-outcome', /kept|broken|unchecked/, {
      timeout: 90_000,
    });
  }

  bubble(name: string) {
    return this.page.locator('.bubble').filter({ has: this.page.getByText(name, { exact: true }) });
  }

  centre(name: string) {
    return centreOf(this.bubble(name));
  }

  async rim(name: string): Promise<Pixel> {
    const { x, y, width } = (await this.bubble(name).boundingBox())!;
    return [x + width / 2, y];
  }

  /** The pixel that shows a point of the map. */
  async pixel(x: number, y: number): Promise<Pixel> {
    return this.page.locator('.react-flow__viewport').evaluate(
      (viewport: HTMLElement, [x, y]): Pixel => {
        const { left, top, width } = viewport.getBoundingClientRect();
        const zoom = width / viewport.offsetWidth;
        return [left + x * zoom, top + y * zoom];
      },
      [x, y],
    );
  }

  async click(...names: string[]) {
    await this.page.mouse.click(...(await this.centre(names[0])));
    await this.page.keyboard.down('Shift');
    for (const name of names.slice(1)) await this.page.mouse.click(...(await this.centre(name)));
    await this.page.keyboard.up('Shift');
  }

  async drag(from: Pixel, to: Pixel, beforeLettingGo?: () => Promise<unknown>) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(from[0] + 2, from[1]);
    await this.page.mouse.move(...to, { steps: 5 });
    await beforeLettingGo?.();
    await this.page.mouse.up();
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key.replace('Mod', 'ControlOrMeta'));
  }

  /** Types into the name that is being edited on the canvas. */
  async name(text: string, finish = 'Enter') {
    await expect(this.page.getByLabel('Name in place')).toBeFocused();
    await this.page.keyboard.type(text);
    await this.press(finish);
  }

  /** Opens a picker, and clicks one of its entries. */
  async pick(picker: Locator, name: string) {
    await picker.click();
    await this.page.getByRole('menuitem', { name, exact: true }).click();
    await expect(this.page.getByRole('menu')).toHaveCount(0);
  }

  /** Types or chooses in the inspector's fields, by their labels. */
  async fill(fields: Record<string, string>) {
    for (const [label, value] of Object.entries(fields)) {
      const field = this.inspector.getByLabel(label, { exact: true });
      const tag = await field.evaluate((element) => element.tagName);
      if (tag === 'SELECT') {
        await field.selectOption({ label: value });
      } else if (tag === 'BUTTON') {
        await this.pick(field, value);
      } else {
        await field.fill(value);
        await field.press(tag === 'TEXTAREA' ? 'Control+Enter' : 'Enter');
      }
    }
  }
}

export const test = base.extend<{ editor: Editor }>({
  async editor({ desktop, context }, provide) {
    const faults: string[] = [];
    context.on('weberror', (fault) => faults.push(fault.error().message));
    await provide(new Editor(desktop, context));
    expect(faults).toEqual([]);
  },
});

export { expect };
