// Has Rust turn the drafts and the attempt slots of format 1 into documents.

import { NAME, put, result, type StoredRecord, type Stores, transact } from "./database";
import { refusable } from "./refusable";
import { load } from "./runtime";

const SLOT_PREFIX = `${NAME}:attempt:`;

/** All or nothing: if storage refuses, what was there stays for the next visit. */
export async function upgrade(database: IDBDatabase): Promise<void> {
  const keys = refusable(() => Object.keys(localStorage)) ?? [];
  const slots = keys.filter((key) => key.startsWith(SLOT_PREFIX));
  // Most visits have nothing to upgrade, and learn that while the app is still downloading.
  const oldRecords = await transact(database, "readonly", readOldRecords);
  if (oldRecords.length + slots.length === 0) return;
  const { upgradeDraft, upgradeAttempt } = await load();
  await transact(database, "readwrite", async (stores) => {
    for (const record of await readOldRecords(stores)) {
      const saved = await result<Uint8Array | undefined>(stores.contents.get(record.id));
      const documents = upgradeDraft(JSON.stringify(record), saved ?? new Uint8Array());
      for (const document of documents) put(stores, ...document);
    }
    const attempts = slots.flatMap((key) => upgradeAttempt(localStorage.getItem(key) ?? ""));
    for (const document of attempts) put(stores, ...document);
  });
  for (const key of slots) localStorage.removeItem(key);
}

async function readOldRecords({ records }: Stores): Promise<StoredRecord[]> {
  return (await result<StoredRecord[]>(records.getAll())).filter(({ role }) => !role);
}
