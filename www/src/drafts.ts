// Carries out the reducer's effects on storage, in the order in which they come. It decides nothing:
// see `Effect` in crates/workspace.

import {
  NAME,
  openDatabase,
  put,
  result,
  type StoredRecord,
  type Stores,
  transact,
} from "./database";
import { upgrade } from "./upgrade";

/** Storage can hang, and the app then goes on without it. */
const PATIENCE_MS = 3000;

type Reading = [hasLock: boolean, record?: string, saved?: Uint8Array];

/** The locks that this page has asked for. It keeps them until it closes. */
const claims = new Map<string, Promise<boolean>>();
let database: IDBDatabase | undefined;
let opening: Promise<IDBDatabase> | undefined;
let lastReply: Promise<unknown> = Promise.resolve();

/** Tells the other tabs that a document which they may hold was renamed or deleted. */
export const otherTabs = new BroadcastChannel(NAME);

export const drafts = {
  listDocuments(): Promise<string[]> {
    const listing = run("readonly", ({ records }) => result<StoredRecord[]>(records.getAll()));
    return inTurn(listing.then((records) => records.map((record) => JSON.stringify(record))));
  },

  readDocument(id: string): Promise<Reading> {
    const read = (hasLock: boolean): Promise<Reading> =>
      run<Reading>("readonly", async ({ records, contents }) => [
        hasLock,
        JSON.stringify(await result(records.get(id))),
        await result(contents.get(id)),
      ]);
    // With the lock in hand first, no other tab can write after the reading.
    return inTurn(claimDocument(id).then(read));
  },

  claimDocument,

  /** Commits without waiting for anything, so that it also works while the page is closing. */
  writeDocument(record: string, borrowed: Uint8Array): Promise<"stored" | "full" | "refused"> {
    // Rust lends a view of all its memory.
    const saved = borrowed.slice();
    const writing = run("readwrite", (stores) => {
      put(stores, record, saved);
      stores.records.transaction.commit();
    });
    const receipt = writing.then(
      () => "stored" as const,
      (error) => (error?.name === "QuotaExceededError" ? "full" : "refused"),
    );
    return inTurn(receipt);
  },

  renameDocument(id: string, name: string): void {
    const renaming = run("readwrite", async ({ records }) => {
      const record = await result<StoredRecord | undefined>(records.get(id));
      if (record) records.put({ ...record, name }, id);
    });
    // If it fails, the next listing shows the name that storage has.
    announce(renaming);
  },

  deleteDocument(id: string): Promise<Uint8Array | undefined> {
    const deleting = run("readwrite", async (stores) => {
      const saved = result<Uint8Array | undefined>(stores.contents.get(id));
      remove(stores, id);
      return saved;
    });
    announce(deleting);
    return inTurn(deleting);
  },

  expireDocument(id: string): void {
    const expire = async (stores: Stores): Promise<void> => {
      const record = await result<StoredRecord | undefined>(stores.records.get(id));
      if (record && !record.edited) remove(stores, id);
    };
    const ifFree = (lock: Lock | null) => lock && run("readwrite", expire);
    // One that is left is tried again on the next visit.
    navigator.locks?.request(`${NAME}:${id}`, { ifAvailable: true }, ifFree).catch(() => {});
  },
};

/** Opens storage, and again after a failure, which may have passed. */
export function open(): Promise<IDBDatabase> {
  opening ??= openDatabase().then(
    async (opened) => {
      await upgrade(opened).catch(() => {});
      opened.onclose = () => {
        database = opening = undefined;
      };
      database = opened;
      return opened;
    },
    (error) => {
      opening = undefined;
      throw error;
    },
  );
  return opening;
}

/** Without Web Locks, as on plain http, no stored document is ours and the tab works on copies. */
function claimDocument(id: string): Promise<boolean> {
  const claim =
    claims.get(id) ??
    new Promise<boolean>((resolve, reject) => {
      const hold = (lock: Lock | null): Promise<void> | undefined => {
        resolve(lock !== null);
        if (lock) return new Promise(() => {});
        claims.delete(id);
        return undefined;
      };
      navigator.locks.request(`${NAME}:${id}`, { ifAvailable: true }, hold).catch(reject);
    }).catch(() => false);
  claims.set(id, claim);
  return claim;
}

async function run<T>(
  mode: IDBTransactionMode,
  work: (stores: Stores) => T | Promise<T>,
): Promise<T> {
  return transact(database ?? (await open()), mode, work);
}

function announce(change: Promise<unknown>): void {
  change.then(() => otherTabs.postMessage(null)).catch(() => {});
}

function remove({ records, contents }: Stores, id: string): void {
  records.delete(id);
  contents.delete(id);
}

/** Replies after every earlier request has had its reply. */
function inTurn<T>(request: Promise<T>): Promise<T> {
  const patience = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS));
  const outcome = Promise.race([request, patience]);
  const reply = Promise.allSettled([lastReply, outcome]).then(() => outcome);
  lastReply = reply;
  return reply;
}
