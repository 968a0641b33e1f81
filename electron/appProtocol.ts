import { protocol } from 'electron';
import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { CONTENT_SECURITY_POLICY } from '../shared/host';

const SCHEME = 'app';
const HOST = 'craton';
export const APP_ORIGIN = `${SCHEME}://${HOST}`;

const CONTENT_TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.woff2': 'font/woff2',
  '.wasm': 'application/wasm',
};

/** Must be called before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

async function respond(folder: string, address: string): Promise<Response> {
  const { host, pathname } = new URL(address);
  const path = join(folder, pathname === '/' ? 'index.html' : decodeURIComponent(pathname));
  if (host !== HOST || !path.startsWith(folder + sep)) throw new Error('This is outside the bundle.');
  const contentType = CONTENT_TYPES[extname(path)] ?? 'application/octet-stream';
  return new Response(new Uint8Array(await readFile(path)), { headers: { 'Content-Type': contentType } });
}

/** Serves the files in `folder`, and no others, from `APP_ORIGIN`. */
export function serveEditor(folder: string): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const response = await respond(folder, url).catch(() => new Response(null, { status: 404 }));
    response.headers.set('Content-Security-Policy', CONTENT_SECURITY_POLICY);
    return response;
  });
}
