/** The browser's list of recent files. It lives in IndexedDB, the one store that can hold a file handle. */

export interface RecentHandle {
  id: string;
  handle: FileSystemFileHandle;
}

const DATABASE = 'craton-host';
const STORE = 'files';
const KEY = 'recent';

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = (): void => {
      resolve(request.result);
    };
    request.onerror = (): void => {
      reject(request.error ?? new Error('The browser refused to store data.'));
    };
  });
}

async function inStore<Result>(act: (store: IDBObjectStore) => IDBRequest<Result>): Promise<Result> {
  const opening = indexedDB.open(DATABASE);
  opening.onupgradeneeded = (): void => void opening.result.createObjectStore(STORE);
  const database = await resultOf(opening);
  try {
    return await resultOf(act(database.transaction(STORE, 'readwrite').objectStore(STORE)));
  } finally {
    database.close();
  }
}

// A browser that blocks storage has no recent files, and must still open and save.

export async function loadRecentHandles(): Promise<RecentHandle[]> {
  const stored = inStore((store) => store.get(KEY) as IDBRequest<RecentHandle[] | undefined>);
  return (await stored.catch(() => undefined)) ?? [];
}

export async function storeRecentHandles(recents: readonly RecentHandle[]): Promise<void> {
  await inStore((store) => store.put(recents, KEY)).catch(() => undefined);
}
