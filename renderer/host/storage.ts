/** What the editor keeps for itself between runs, in either host. IndexedDB is the one store that can hold a file handle. */

const DATABASE = 'craton-host';
const STORE = 'files';

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = (): void => resolve(request.result);
    request.onerror = (): void => reject(request.error ?? new Error('The browser refused to store data.'));
  });
}

/** It is kept open, so that a write can be begun and committed within the event that closes the window. */
let database: IDBDatabase | undefined;

async function connect(): Promise<IDBDatabase> {
  const opening = indexedDB.open(DATABASE);
  opening.onupgradeneeded = (): void => void opening.result.createObjectStore(STORE);
  const opened = await resultOf(opening);
  opened.onclose = opened.onversionchange = (): void => {
    opened.close();
    database = undefined;
  };
  return opened;
}

/** Resolves once the change is on the disk. */
async function inStore<Result>(act: (store: IDBObjectStore) => IDBRequest<Result>): Promise<Result> {
  database ??= await connect();
  const transaction = database.transaction(STORE, 'readwrite', { durability: 'strict' });
  const request = act(transaction.objectStore(STORE));
  transaction.commit();
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = (): void => reject(transaction.error ?? new Error('The browser refused to store data.'));
  });
  return request.result;
}

/** A browser that blocks storage has nothing stored, and must still open and save. */
export const stored = <Value>(key: string): Promise<Value | undefined> =>
  inStore((store) => store.get(key) as IDBRequest<Value | undefined>).catch(() => undefined);

export const storedKeys = (): Promise<string[]> =>
  inStore((store) => store.getAllKeys()).then(
    (keys) => keys.map(String),
    () => [],
  );

export const store = (key: string, value: unknown): Promise<unknown> => inStore((each) => each.put(value, key));

export const unstore = (key: string): Promise<unknown> => inStore((each) => each.delete(key)).catch(() => undefined);
