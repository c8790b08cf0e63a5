/** The IndexedDB database that holds everything a person makes: games, lab code and contest sheets. */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** The part of a record that a list needs. It is stored apart from the content, which may be large. */
export interface RecordHeader<Summary = unknown> {
  id: string;
  /** What the record holds, such as "cube" or "lab". */
  kind: string;
  /** A random name for this version of the record. Every save makes a new one. */
  revision: string;
  /** When this version was saved, in milliseconds since 1970. */
  time: number;
  summary: Summary;
}

export interface StoredRecord<Summary = unknown, Content = unknown> extends RecordHeader<Summary> {
  content: Content;
}

/** Any call may be slow or fail, since the browser can refuse storage or run out of it. */
export interface Database {
  /** Without a kind, it lists every record. */
  list(kind?: string): Promise<RecordHeader[]>;
  read(id: string): Promise<StoredRecord | undefined>;
  /**
   * Writes a record, unless that would replace a version other than those in `seenRevisions`.
   * It resolves with whether the record is now stored.
   */
  write(record: StoredRecord, seenRevisions: readonly string[]): Promise<boolean>;
  remove(id: string): Promise<void>;
}

interface Schema extends DBSchema {
  headers: { key: string; value: RecordHeader; indexes: { kind: string } };
  contents: { key: string; value: unknown };
}

const BOTH_STORES = ["headers", "contents"] as const;

export function openDatabase(name = "fewest-work"): Database {
  let connection: Promise<IDBPDatabase<Schema>> | undefined;

  async function connect(): Promise<IDBPDatabase<Schema>> {
    connection ??= openDB<Schema>(name, 1, {
      upgrade(database) {
        database.createObjectStore("headers", { keyPath: "id" }).createIndex("kind", "kind");
        database.createObjectStore("contents");
      },
      // An open connection would keep a later release in another tab from upgrading the database.
      blocking: disconnect,
    });
    return connection;
  }

  function disconnect(): void {
    connection?.then((database) => database.close()).catch(() => {});
    connection = undefined;
  }

  /** Safari drops the connections of background tabs, so after a failure the next call reconnects. */
  async function using<Value>(work: (database: IDBPDatabase<Schema>) => Promise<Value>) {
    try {
      return await work(await connect());
    } catch (error) {
      disconnect();
      throw error;
    }
  }

  return {
    list: (kind) => using((database) => database.getAllFromIndex("headers", "kind", kind)),

    read: (id) =>
      using(async (database) => {
        const transaction = database.transaction(BOTH_STORES);
        const [header, content] = await Promise.all([
          transaction.objectStore("headers").get(id),
          transaction.objectStore("contents").get(id),
          transaction.done,
        ]);
        return header && { ...header, content };
      }),

    write: ({ content, ...header }, seenRevisions) =>
      using(async (database) => {
        // The check and the write share one transaction, so no other tab can come between them.
        const transaction = database.transaction(BOTH_STORES, "readwrite");
        async function checkAndPut(): Promise<boolean> {
          const stored = await transaction.objectStore("headers").get(header.id);
          if (stored && !seenRevisions.includes(stored.revision))
            return stored.revision === header.revision;
          await transaction.objectStore("contents").put(content, header.id);
          await transaction.objectStore("headers").put(header);
          return true;
        }
        const [isStored] = await Promise.all([checkAndPut(), transaction.done]);
        return isStored;
      }),

    remove: (id) =>
      using(async (database) => {
        const transaction = database.transaction(BOTH_STORES, "readwrite");
        const removals = BOTH_STORES.map((store) => transaction.objectStore(store).delete(id));
        await Promise.all([...removals, transaction.done]);
      }),
  };
}
