// IndexedDB as promises: records in one store, and each document's contents in another.

export const NAME = "robots-playground";

const STORES = ["drafts", "contents"];

/** Of a record's fields, the glue looks at these. Rust's `Record` has the rest. */
export interface StoredRecord {
  id: string;
  name?: string;
  /** Whether it is the user's own work. */
  edited: boolean;
  /** Missing in format 1. */
  role?: string;
}

export interface Stores {
  records: IDBObjectStore;
  contents: IDBObjectStore;
}

export async function openDatabase(): Promise<IDBDatabase> {
  const request = indexedDB.open(NAME);
  request.onupgradeneeded = () => STORES.map((name) => request.result.createObjectStore(name));
  return result(request);
}

/** Starts `work` at once, and gives its result when all that it did has been committed. */
export async function transact<T>(
  database: IDBDatabase,
  mode: IDBTransactionMode,
  work: (stores: Stores) => T | Promise<T>,
): Promise<T> {
  const transaction = database.transaction(STORES, mode);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const records = transaction.objectStore("drafts");
  const contents = transaction.objectStore("contents");
  const allOrNothing = async (): Promise<T> => {
    try {
      return await work({ records, contents });
    } catch (error) {
      transaction.abort();
      throw error;
    }
  };
  const [value] = await Promise.all([allOrNothing(), committed]);
  return value;
}

export function put({ records, contents }: Stores, json: string, saved: Uint8Array): void {
  const record: StoredRecord = JSON.parse(json);
  records.put(record, record.id);
  contents.put(saved, record.id);
}

export function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
