import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import validator from 'gltf-validator';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  linkSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { build } from 'vite';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { VITE_CONFIG } from '../../build/project.js';
import manifest from '../../package.json';
import { JobPool, type Helper } from '../../shared/pipeline/jobPool';
import { scratchFolder } from '../scratchFolder';

let command: string;

// Built away from node_modules, as it is when installed.
beforeAll(async () => {
  const root = mkdtempSync(join(tmpdir(), 'craton-cli-'));
  writeFileSync(join(root, 'package.json'), JSON.stringify(manifest));
  await build({ configFile: VITE_CONFIG, mode: 'cli', logLevel: 'error', build: { outDir: join(root, 'dist/cli') } });
  command = join(root, manifest.bin.craton);
  return () => rmSync(root, { recursive: true });
});

const projectText = (fields: object) => JSON.stringify({ format: 'craton', version: 1, ...fields });
const PAIR = {
  bubbles: [{ id: 'camp' }, { id: 'vault' }],
  routes: [{ id: 'way', from: 'camp', to: 'vault' }],
};

function folderWith(files: Record<string, string>) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return {
    cwd,
    craton: (line: string) =>
      spawnSync(process.execPath, [command, ...line.split(' ').filter(Boolean)], { cwd, encoding: 'utf8' }),
    read: (name: string) => readFileSync(join(cwd, name)),
    json: (name: string) => JSON.parse(readFileSync(join(cwd, name), 'utf8')),
    names: () => readdirSync(cwd).sort(),
  };
}

describe('build', () => {
  test('makes a free planet without an input, and refuses what it cannot build', () => {
    const { craton, json, names } = folderWith({ 'pair.craton': projectText(PAIR) });
    expect(craton('build --surface planet --tiling hex --tiles 1000 -o world.json').status).toBe(0);
    expect([json('world.json').surface, json('world.json').tiles.area.length]).toEqual(['planet', 1002]);
    for (const [line, message] of [
      ['--surface planet --tiles 999', 'from 1000 to 1000000 tiles'],
      ['--surface flat', "missing required argument 'input'"],
    ]) {
      expect(craton(`build ${line} -o other.json`)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(message),
      });
    }
    expect(names()).toEqual(['pair.craton', 'world.json']);
  });

  test('writes the same bytes from what a helper thread has made as on one thread', async () => {
    // A level as long as this has enough chunks for threads to be started.
    const bubbles = PAIR.bubbles.map(({ id }, at) => ({ id, x: 900 * at, y: 0 }));
    const text = projectText({ ...PAIR, bubbles });
    const { craton, read } = folderWith({ 'long.craton': text });
    expect(craton('build long.craton --threads 1 -o 1.glb').status).toBe(0);
    expect(craton('build long.craton --threads 0 -o 0.glb').stderr).toContain('from 1 to 64 threads');

    // A build waits for no helper, and may finish before one has started. This one is made to wait.
    const worker = new Worker(join(command, '../helper.js'));
    onTestFinished(async () => void (await worker.terminate()));
    const [help, answers, kindsDone] = [wrap<Helper>(nodeEndpoint(worker)), [] as Promise<unknown>[], new Set()];
    const pool = new JobPool({
      count: 2,
      startHelper: () => (jobs) => {
        const answer = help(jobs);
        answers.push(answer.then(() => kindsDone.add(jobs[0].kind)));
        return answer;
      },
      letMessagesIn: () => Promise.all(answers).then(() => setImmediate()),
    });
    const engine: typeof import('../../shared') = await import(join(command, '../engine.js'));
    const world = await engine.buildWorld(engine.readProject(text, 'long.craton'), { pool });
    expect(kindsDone.size).toBeGreaterThan(1);
    expect(read('1.glb').equals(await engine.exportWorld(world, 'glb', { title: 'long' }))).toBe(true);
  });

  test('warns of unchecked land, lost routes and faulty logic without failing, and keeps notes until asked', () => {
    const bubbles = [
      { id: 'camp', kind: 'start', x: 0, y: 0, radius: 10, notes: 'Cut this.' },
      { id: 'vault', kind: 'goal', x: 70, y: 0, radius: 10, requires: 'oil' },
    ];
    const flatRecipe = [{ id: 'check', removed: true }];
    const routes = [{ ...PAIR.routes[0], form: 'bridge' }];
    const { craton, read } = folderWith({ 'a.craton': projectText({ version: 2, bubbles, routes, flatRecipe }) });
    const { status, stderr } = craton('build a.craton -o a.glb -o a.raw');
    expect(status, stderr).toBe(0);
    expect(stderr).toContain('warning: a.craton: The level has not been checked');
    expect(stderr).toContain('warning: a.raw: In the heightmap, these routes cannot be walked: "camp" to "vault".');
    expect(stderr).toContain('warning: a.craton: The logic has an error.');
    craton('build a.craton -o b.glb --notes');
    expect(['a.glb', 'b.glb'].map((name) => read(name).includes('Cut this.'))).toEqual([false, true]);
  });

  test('grows a DOT diagram into a valid GLB and a world, and times its stages', async () => {
    const { craton, read, json } = folderWith({ 'pair.dot': 'graph { camp -- vault }' });
    const { status, stdout, stderr } = craton('build pair.dot -o pair.GLB --output pair.json --timings');
    expect([status, stdout], stderr).toEqual([0, '']);
    expect((await validator.validateBytes(new Uint8Array(read('pair.GLB')))).issues.numErrors).toBe(0);
    expect(json('pair.json')).toMatchObject({ format: 'craton-world', bubbles: [{ id: 'camp' }, { id: 'vault' }] });

    expect(stderr).toMatch(/\ntotal \d+ ms\n$/);
    const [total, ...stages] = [...stderr.matchAll(/ (\d+) ms$/gm)].map(([, ms]) => Number(ms)).reverse();
    expect(stages.length).toBeGreaterThan(3);
    expect(Math.abs(stages.reduce((sum, ms) => sum + ms) - total)).toBeLessThanOrEqual(stages.length);
  });

  test("gives the same bytes for the same seed, and --seed outranks the project's", () => {
    const { craton, read } = folderWith({
      'five.craton': projectText({ ...PAIR, seed: 5 }),
      'zero.craton': projectText({ ...PAIR, seed: 0 }),
    });
    for (const line of ['five.craton -o a.glb', 'zero.craton -o b.glb', 'five.craton --seed 0 -o c.glb'])
      craton(`build ${line}`);
    expect([read('c.glb').equals(read('a.glb')), read('c.glb').equals(read('b.glb'))]).toEqual([false, true]);
  });

  test('--watch builds each save, outlives a bad one, and leaves a tileset that was painted over', async () => {
    const rooms = (label: string) => projectText({ space: 'rooms', bubbles: [{ id: 'hall', label }] });
    const { cwd, read, names } = folderWith({ 'a.craton': rooms('First') });
    const watcher = spawn(process.execPath, [command, 'build', 'a.craton', '-o', 'a.tmj', '--watch'], { cwd });
    onTestFinished(() => void watcher.kill());
    const lines = createInterface(watcher.stdout)[Symbol.asyncIterator]();
    async function save(text: string) {
      writeFileSync(join(cwd, 'next'), text);
      renameSync(join(cwd, 'next'), join(cwd, 'a.craton'));
      return (await lines.next()).value;
    }
    expect((await lines.next()).value).toBe('Wrote a.tmj. Watching a.craton.');
    expect(names()).toEqual(['a.craton', 'a.tmj', 'craton-tiles.png']);
    writeFileSync(join(cwd, 'craton-tiles.png'), 'mine');
    expect([await save('{"format": "craton",'), read('a.tmj').includes('First')]).toEqual([
      'Wrote nothing. Watching a.craton.',
      true,
    ]);
    await save(rooms('Second'));
    expect([read('a.tmj').includes('Second'), String(read('craton-tiles.png'))]).toEqual([true, 'mine']);
  });

  test('exits with 1, and still writes, when the land cannot keep the promise', () => {
    // Nothing can make a route one-way within an open field.
    const field = {
      zones: [{ id: 'field', open: true }],
      bubbles: PAIR.bubbles.map((bubble) => ({ ...bubble, zone: 'field' })),
      routes: PAIR.routes.map((route) => ({ ...route, oneWay: true })),
    };
    const { craton, names } = folderWith({ 'field.craton': projectText(field) });
    const { status, stderr } = craton('build field.craton -o field.glb');
    expect([status, names()], stderr).toEqual([1, ['field.craton', 'field.glb']]);
    expect(stderr).toMatch(/^error: field\.craton: /m);
  });
});

describe('convert', () => {
  test('lays out a diagram, warns of what it left out, and leaves its own output as it is', () => {
    const { craton, json, read } = folderWith({ 'a.gv': 'digraph { a -> b -> a; b -> c [label="drop"]; c -> c }' });
    const { status, stderr } = craton('convert a.gv -o a.craton');
    expect([status, stderr]).toEqual([0, expect.stringMatching(/^warning: a\.gv: Left out .*"c"\.\n$/)]);
    expect(json('a.craton').bubbles).toMatchObject([...'abc'].map((id) => ({ id, x: expect.any(Number) })));
    expect(json('a.craton').routes).toEqual([
      { id: 'a-b', from: 'a', to: 'b' },
      { id: 'b-c', from: 'b', to: 'c', oneWay: true, label: 'drop' },
    ]);

    const first = read('a.craton');
    expect(craton('convert a.craton -o a.craton -o b.dot')).toMatchObject({
      status: 0,
      stderr: 'warning: b.dot: Left out what DOT has no place for: positions.\n',
    });
    craton('convert b.dot -o b.craton');
    expect([read('a.craton'), read('b.craton')]).toEqual([first, first]);
  });
});

test.each([
  ['build gone.craton -o out.glb', 'gone.craton: cannot be read: there is no such file or folder.'],
  ['build . -o out.glb', '.: cannot be read: it is a folder.'],
  ['build typo.craton -o out.glb', 'typo.craton, routes[0].to: no bubble is called "valut". Did you mean "vault"?'],
  ['convert bad.dot -o out.craton', 'bad.dot, line 2: DOT syntax error'],
  [
    'build good.json -o out.glb -o out.obj',
    'out.obj: the name of an output must end in one of .glb, .markers.json, .json, .vox, .map.png, .map.svg, .png, .raw, .r16, .zip, .map, .tmj, .play.html, .doc.html.',
  ],
  ['build good.json -o out.glb -o gone/out.glb', 'gone/out.glb: cannot be written: there is no such file or folder.'],
  ['build good.json -o ./good.json', './good.json: this output would replace the input.'],
  ['build good.json -o out.glb --seed 1.5', 'A seed is a whole number from 0 to 4294967295.'],
  ['build good.json -o out.glb --seed 4294967296', 'A seed is a whole number'],
  ['build good.json -o out.map', 'out.map: only rooms, caves and streets can be written as brushes'],
  ['build gone.craton -o out.glb --watch', 'gone.craton: cannot be read'],
  ['build good.json', "required option '-o, --output <file>' not specified"],
  ['grow good.json', "unknown command 'grow'"],
])('craton %s exits with 2 and one message, and writes nothing', (line, message) => {
  const files = {
    'bad.dot': 'digraph {\n a -> ;\n}',
    'good.json': projectText(PAIR),
    'typo.craton': projectText({ ...PAIR, routes: [{ id: 'way', from: 'camp', to: 'valut' }] }),
  };
  const { craton, names } = folderWith(files);
  const { status, stdout, stderr } = craton(line);
  expect([status, stdout, names()]).toEqual([2, '', Object.keys(files)]);
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toContain(message);
});

test.skipIf(process.platform === 'win32')('no output replaces an input or another output, by whatever path', () => {
  const files = {
    'level.craton': projectText(PAIR),
    'legend.json': '{}',
    'set.json': JSON.stringify({ tiles: [{ name: 'grass', weight: 1 }], right: [[0, 0]], below: [[0, 0]] }),
    'sketch.dot': 'graph { a -- b [color=red] }',
  };
  const { cwd, craton, read } = folderWith(files);
  symlinkSync('sketch.dot', join(cwd, 'sketch.craton'));
  symlinkSync('legend.json', join(cwd, 'legend.craton'));
  symlinkSync('out.glb', join(cwd, 'out.json'));
  symlinkSync('.', join(cwd, 'here'));
  linkSync(join(cwd, 'level.craton'), join(cwd, 'hard.json'));
  for (const [line, what] of [
    ['expand level.craton --program dungeon -o here/level.craton', 'the input'],
    ['convert sketch.dot -o sketch.craton', 'the input'],
    ['build level.craton -o hard.json', 'the input'],
    ['collapse set.json --size 2x2 -o set.json', 'the input'],
    ['build sketch.dot --legend legend.json -o legend.json', 'the legend'],
    ['convert sketch.dot --legend legend.json -o legend.craton', 'the legend'],
    ['build level.craton -o out.glb -o here/out.json', 'the output out.glb'],
  ]) {
    expect(craton(line), line).toMatchObject({ status: 2, stderr: expect.stringContaining(`would replace ${what}.`) });
  }
  expect(Object.keys(files).map((name) => String(read(name)))).toEqual(Object.values(files));
});

test('edit answers only under its own name, and only to its own page', async () => {
  const { cwd, read } = folderWith({ 'level.craton': 'before' });
  const editor = join(command, '../../renderer');
  mkdirSync(editor, { recursive: true });
  const server = spawn(process.execPath, [command, 'edit', 'level.craton', '--port', '0', '--no-open'], { cwd });
  onTestFinished(() => void server.kill());
  const address = new URL('served-file', /http\S+/.exec(String(await once(server.stdout, 'data')))![0]);
  // Only the headers name other sites. Every request goes to the server that was just started.
  const statusOf = async (method: string, headers: Record<string, string>) => {
    const [response] = await once(
      request(address, { method, headers }).end(method === 'PUT' ? 'after' : ''),
      'response',
    );
    return response.resume().statusCode;
  };
  for (const headers of [
    { host: `other.example:${address.port}` },
    { host: 'localhost.other.example', origin: 'http://localhost.other.example' },
    { origin: 'https://other.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
  ]) {
    expect([await statusOf('GET', headers), await statusOf('PUT', headers)]).toEqual([403, 403]);
  }
  expect(String(read('level.craton'))).toBe('before');
  expect(await statusOf('GET', { host: 'localhost:8000' })).toBe(200);
  expect(await statusOf('PUT', { origin: address.origin })).toBe(200);
  expect(String(read('level.craton'))).toBe('after');
});

test('--version and --help succeed', () => {
  const { craton } = folderWith({});
  expect(craton('--version')).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
  expect(craton('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('craton build temple.craton') });
});

describe('check', () => {
  const WRONG_DOOR = projectText({
    items: [{ id: 'key', consumable: true }],
    bubbles: [{ id: 'camp', kind: 'start', grants: ['key'] }, { id: 'shed' }, { id: 'vault', kind: 'goal' }],
    routes: [
      { id: 'side', from: 'camp', to: 'shed', requires: 'key' },
      { id: 'gate', from: 'camp', to: 'vault', requires: 'key' },
    ],
  });

  test('fails on a softlock and gives its play, which does not fail a build', () => {
    const { craton } = folderWith({ 'level.craton': WRONG_DOOR });
    const { status, stdout } = craton('check level.craton --json');
    expect(status).toBe(1);
    const play = [
      { bubble: 'camp', held: ['key'] },
      { bubble: 'shed', route: 'side', held: [] },
    ];
    expect(JSON.parse(stdout).problems).toMatchObject([
      { kind: 'softlock', severity: 'error', elements: ['side', 'shed'], play },
    ]);
    expect(craton('build level.craton -o level.json').status).toBe(0);
  });

  test("--seed outranks the project's", () => {
    const spoil = {
      id: 'spoil',
      match: { nodes: { a: { type: 'bubble' } }, where: ['a.kind == "goal"'] },
      replace: { nodes: { n: { type: 'bubble', set: { label: '"Lost " + floor(1000 * random())' } } } },
    };
    const level = (seed: number) =>
      projectText({
        seed,
        bubbles: [{ id: 'camp', kind: 'start', program: 'p' }],
        rules: [spoil],
        programs: [{ id: 'p', program: { kind: 'once', rules: ['spoil'] } }],
      });
    const { craton } = folderWith({ 'five.craton': level(5), 'zero.craton': level(0) });
    const [five, zero, overridden] = ['five.craton', 'zero.craton', 'five.craton --seed 0'].map(
      (line) => craton(`check ${line} --json`).stdout,
    );
    expect([overridden === five, overridden === zero, zero.includes('Lost')]).toEqual([false, true, true]);
  });

  test('passes a diagram that has only warnings', () => {
    const { status, stderr } = folderWith({ 'pair.craton': projectText(PAIR) }).craton('check pair.craton');
    expect([status, stderr]).toEqual([0, expect.stringMatching(/^warning: .*no start.*\nwarning: .*no goal/)]);
  });
});

describe('a project of many levels', () => {
  const roomsTo = (level?: string) => ({
    space: 'rooms',
    bubbles: [
      { id: 'in', kind: 'start', x: 0, y: 0 },
      { id: 'end', kind: 'goal', x: 16, y: 0, level },
    ],
    routes: [{ id: 'way', from: 'in', to: 'end' }],
  });
  const GAME = projectText({ ...roomsTo('../Crypt'), levels: [{ id: '../Crypt', ...roomsTo() }] });

  test('refuses a level that it lacks by name, and writes nothing', () => {
    const { craton, names } = folderWith({ 'game.craton': GAME });
    const { status, stderr } = craton('build game.craton --level attic -o out.glb');
    expect([status, stderr, names()]).toEqual([
      2,
      'error: game.craton: no level is called "attic". There is "../Crypt".\n',
      ['game.craton'],
    ]);
  });

  test.each([
    ['-o new/game.glb -o game.craton/a.glb', 'game.craton'],
    ['-o new -o new/game.glb', 'two outputs would have this name'],
    ['-o new/a.glb -o new/a.glb/b.glb', 'the folder of another'],
  ])('makes no folder for outputs that it refuses: %s', (outputs, message) => {
    const { craton, names } = folderWith({ 'game.craton': GAME });
    const { status, stderr } = craton(`build game.craton --all-levels ${outputs}`);
    expect([status, stderr, names()]).toEqual([2, expect.stringContaining(message), ['game.craton']]);
  });

  test('builds every level into a folder, with exits that name each other', { timeout: 60_000 }, () => {
    const { craton, cwd, json } = folderWith({ 'game.craton': GAME });
    expect(craton('build game.craton --all-levels -o out -o out/game.markers.json').status).toBe(0);
    const read = (name: string) => json(`out/${name}`);
    const { levels } = read('craton-levels.json');
    expect(readdirSync(join(cwd, 'out')).sort()).toEqual(
      ['craton-levels.json', ...levels.flatMap(({ files }) => files)].sort(),
    );
    const gateways = levels.map(({ files }) => read(files[1]).markers.find(({ type }) => type === 'gateway').fields);
    expect(gateways).toMatchObject([
      { leads: 'in', level: '../Crypt' },
      { leads: 'out', level: '', bubble: 'end' },
    ]);
  });
});
