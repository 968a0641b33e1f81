import { defineConfig } from '@playwright/test';
import { join, resolve } from 'node:path';
import { findBrowser } from './build/findBrowser.js';

// Runs that share a checkout each set these two.
const port = Number(process.env.CRATON_TEST_PORT ?? 4319);
const output = resolve(process.env.CRATON_TEST_OUTPUT ?? 'test-results');

const vite = `-c build/vite.config.ts --logLevel warn --outDir "${join(output, 'dist', 'renderer')}"`;

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  outputDir: join(output, 'artefacts'),
  // WebGL is drawn in software, which is slow. While one test waits for it, another can work.
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  // A pointer can outrun a software-drawn frame. A test that needs its second try is reported as flaky.
  retries: process.env.CI === 'true' ? 1 : 0,
  forbidOnly: process.env.CI === 'true',
  // The desktop fixture finds the editor's bundle here, laid out as in the app.
  metadata: { appFolder: output },
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 1280, height: 720 },
    actionTimeout: 45_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findBrowser(),
      // Only WebGL goes through the software GPU. Compositing the page there too makes the tests half as slow again.
      args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-gpu-compositing', '--disable-quic'],
    },
  },
  webServer: {
    command: `npx vite build ${vite} && npx vite preview ${vite} --port ${port} --strictPort`,
    port,
    timeout: 180_000,
  },
});
