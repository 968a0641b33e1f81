import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, dirname, extname, join, sep } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { InputError } from '../shared';
import { CONTENT_SECURITY_POLICY, SERVED_ART, SERVED_FILE } from '../shared/host';
import { artFolderAt, readInputFile, saveWithBackup } from '../shared/node';

/** A browser keeps the journal by the port, so the same one is used whenever it is free. */
const USUAL_PORT = 4317;
const EDITOR = fileURLToPath(new URL('../renderer', import.meta.url));
const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.jpg': 'image/jpeg',
};
const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

/** A forwarded port has another number. Any other name is some site's own, which it has pointed at this machine. */
const OWN_HOST = /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/i;

/** Whether the request comes from the editor's own page, or from no page at all. */
const isOwn = ({ headers: { host = '', origin } }: IncomingMessage): boolean =>
  OWN_HOST.test(host) && (origin === undefined || origin === `http://${host}`);

/** Everything lies under a secret that only the printed address has, so that no other page can reach the file. */
async function answer(
  request: IncomingMessage,
  response: ServerResponse,
  secret: string,
  file?: string,
): Promise<void> {
  if (!isOwn(request)) return void response.writeHead(403).end('Open the address that "craton edit" printed.');
  const [, given, ...rest] = new URL(request.url ?? '', 'http://host').pathname.split('/');
  const name = rest.join('/') || 'index.html';
  const asset = join(EDITOR, name);
  if (given === secret && file !== undefined && name.startsWith(SERVED_ART)) {
    const [folder, path] = [artFolderAt(dirname(file)), decodeURIComponent(name.slice(SERVED_ART.length))];
    if (request.method === 'PUT') await folder.write(path, await buffer(request));
    const bytes = request.method === 'PUT' ? undefined : await folder.read(path);
    return void response
      .writeHead(bytes ? 200 : 204, { 'Content-Type': 'application/octet-stream', 'Cache-Control': 'no-store' })
      .end(bytes);
  }
  const isFile = file !== undefined && name === SERVED_FILE;
  if (given !== secret || !(isFile || (asset.startsWith(EDITOR + sep) && existsSync(asset))))
    return void response.writeHead(404).end();
  if (isFile && request.method === 'PUT') await saveWithBackup(file, await text(request));
  const content = await (isFile ? readInputFile(file) : readFile(asset));
  response.setHeader('Content-Security-Policy', CONTENT_SECURITY_POLICY).setHeader('Cache-Control', 'no-store');
  response.setHeader('Content-Type', TYPES[extname(name)] ?? 'application/octet-stream').end(content);
}

/** Serves the editor on this machine alone, until the command is stopped. The page can read and save just that one file, and the art in its folder. */
export async function edit(file: string | undefined, { port, open }: { port?: number; open: boolean }): Promise<void> {
  if (!existsSync(EDITOR)) throw new InputError(EDITOR, '', 'the editor has not been built. Run "npm run build".');
  if (file !== undefined) await readInputFile(file);
  const secret = randomUUID();
  const server = createServer((request, response) => {
    answer(request, response, secret, file).catch((error: Error) => response.writeHead(500).end(error.message));
  });
  const listen = (on: number): Promise<unknown> => once(server.listen(on, '127.0.0.1'), 'listening');
  await listen(port ?? USUAL_PORT).catch((error: Error) => {
    if (port === undefined) return listen(0);
    throw new InputError(`port ${port}`, '', `the editor cannot be served: ${error.message}.`);
  });
  const query = file === undefined ? '' : `#${encodeURIComponent(basename(file))}`;
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/${secret}/${query}`;
  console.log(`Craton is at ${address} (Ctrl+C stops it).`);
  // Where there is no browser to start, the address above is enough.
  if (open)
    spawn(OPENERS[process.platform] ?? 'xdg-open', [address], { stdio: 'ignore', detached: true })
      .on('error', () => undefined)
      .unref();
}
