// Drafts in IndexedDB. A tab writes only to a draft whose lock it holds, so two tabs never
// overwrite each other.

export interface Draft {
  id: string;
  title: string;
  savedAt: number;
  /** False for an example or a link that is kept only so that a reload shows it again. */
  edited: boolean;
}

const NAME = "robots-playground";
const STORES = ["drafts", "contents"];
const MOST_KEPT = { edited: 20, unedited: 4 };

export class Drafts {
  private readonly database: IDBDatabase;
  private id = newId();
  private release: (() => void) | undefined;

  private constructor(database: IDBDatabase) {
    this.database = database;
  }

  static async open(): Promise<Drafts> {
    const request = indexedDB.open(NAME);
    request.onupgradeneeded = () => STORES.map((name) => request.result.createObjectStore(name));
    return new Drafts(await result(request));
  }

  /** What this tab last showed, or else the newest of the user's own work. */
  async resume(): Promise<(Draft & { saved?: Uint8Array }) | undefined> {
    const all = await this.all();
    const own = all.find(({ id }) => id === attempt(() => sessionStorage.getItem(NAME)));
    const draft = own ?? all.find(({ edited }) => edited);
    if (!(draft && (await this.claim(draft.id)))) this.startNew();
    this.prune(all.filter((other) => other !== draft));
    return draft && { ...draft, saved: await this.read(draft.id) };
  }

  /** Later saves go to a new draft, and leave the current one as it is. */
  startNew(): void {
    this.id = newId();
    void this.claim(this.id);
  }

  /** Commits without waiting for anything, so that it also works while the page is closing. */
  save(saved: Uint8Array, title: string, edited: boolean): Promise<void> {
    const draft: Draft = { id: this.id, title, savedAt: Date.now(), edited };
    attempt(() => sessionStorage.setItem(NAME, draft.id));
    return this.write((drafts, contents) => {
      drafts.put(draft, draft.id);
      contents.put(saved, draft.id);
    });
  }

  /** Newest first. */
  async all(): Promise<Draft[]> {
    const drafts = await result<Draft[]>(this.store("drafts").getAll());
    return drafts.sort((a, b) => b.savedAt - a.savedAt);
  }

  read(id: string): Promise<Uint8Array | undefined> {
    return result(this.store("contents").get(id));
  }

  clear(): Promise<void> {
    return this.write((...stores) => stores.map((store) => store.clear()));
  }

  private prune(drafts: Draft[]): void {
    const edited = drafts.filter((draft) => draft.edited).slice(MOST_KEPT.edited);
    const unedited = drafts.filter((draft) => !draft.edited).slice(MOST_KEPT.unedited);
    for (const { id } of [...edited, ...unedited]) {
      // A draft that could not be deleted is tried again on the next visit.
      this.write((...stores) => stores.map((store) => store.delete(id))).catch(() => {});
    }
  }

  /** Without Web Locks, as on plain http, no draft is ours and each visit writes a new one. */
  private claim(id: string): Promise<boolean> {
    return new Promise<boolean>((resolve, reject) => {
      const hold = (lock: Lock | null): Promise<void> | undefined => {
        resolve(lock !== null);
        if (!lock) return undefined;
        this.release?.();
        this.id = id;
        return new Promise((release) => {
          this.release = release;
        });
      };
      navigator.locks.request(`${NAME}:${id}`, { ifAvailable: true }, hold).catch(reject);
    }).catch(() => false);
  }

  private store(name: string): IDBObjectStore {
    return this.database.transaction(name).objectStore(name);
  }

  private write(change: (drafts: IDBObjectStore, contents: IDBObjectStore) => void): Promise<void> {
    return new Promise((resolve, reject) => {
      const transaction = this.database.transaction(STORES, "readwrite");
      transaction.oncomplete = () => resolve();
      transaction.onabort = () => reject(transaction.error);
      change(transaction.objectStore("drafts"), transaction.objectStore("contents"));
      transaction.commit();
    });
  }
}

/** Runs something that the browser may refuse, such as storage or history in a sandboxed frame. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
