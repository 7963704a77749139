// Each function is sent to the page on its own, so it may use nothing outside itself.

interface Keyed {
  keyPath?: string;
  keyPathArray?: string[];
}

/** What is no plain JSON stands under the name with `Encoded`. */
interface StoredRecord {
  key?: unknown;
  keyEncoded?: unknown;
  value?: unknown;
  valueEncoded?: unknown;
}

/** An IndexedDB database, in the form that Playwright saves. */
export interface Database {
  name: string;
  version: number;
  stores: (Keyed & {
    name: string;
    autoIncrement: boolean;
    records: StoredRecord[];
    indexes: (Keyed & { name: string; multiEntry: boolean; unique: boolean })[];
  })[];
}

/** As JSON: the databases, and what they hold that has no written form. */
export async function readDatabases(): Promise<string> {
  const answer = <T>(request: IDBRequest<T>): Promise<T> =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const base64 = (bytes: Uint8Array): string => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const keyed = (path: string | string[] | null): Keyed =>
    typeof path === "string" ? { keyPath: path } : path ? { keyPathArray: [...path] } : {};

  function written(name: "key" | "value", whole: unknown): StoredRecord {
    const ids = new Map<object, number>();
    let isPlain = true;
    const special = (form: object): object => {
      isPlain = false;
      return form;
    };
    function encode(value: unknown): unknown {
      if (value === null) return { v: "null" };
      if (value === undefined || (typeof value === "number" && !Number.isFinite(value)))
        return special({ v: String(value) });
      if (Object.is(value, -0)) return special({ v: "-0" });
      if (typeof value === "bigint") return special({ bi: String(value) });
      if (typeof value !== "object") return value;
      if (value instanceof Date) return special({ d: value.toJSON() });
      if (value instanceof RegExp) return special({ r: { p: value.source, f: value.flags } });
      if (value instanceof Error) return special({ e: { n: value.name, m: value.message, s: value.stack } });
      if (value instanceof ArrayBuffer) return special({ ab: { b: base64(new Uint8Array(value)) } });
      const type = value.constructor?.name ?? "Object";
      const [, big, sign, bits, clamped] = /^(Big)?(Int|Uint|Float)(8|16|32|64)(Clamped)?Array$/.exec(type) ?? [];
      if (ArrayBuffer.isView(value) && sign) {
        const k = `${big ? "b" : ""}${sign === "Uint" ? "ui" : sign.charAt(0).toLowerCase()}${bits}${clamped ? "c" : ""}`;
        return special({ ta: { b: base64(new Uint8Array(value.buffer, value.byteOffset, value.byteLength)), k } });
      }
      if (ids.has(value)) return special({ ref: ids.get(value) });
      ids.set(value, ids.size + 1);
      if (Array.isArray(value)) return ["a", ...Array.from(value, encode)];
      if (value instanceof Map) return special(["m", ...[...value].flat().map(encode)]);
      if (value instanceof Set) return special(["s", ...Array.from(value, encode)]);
      if (Object.getPrototypeOf(value) !== Object.prototype) throw type;
      return ["o", ...Object.entries(value).flat().map(encode)];
    }
    const encoded = encode(whole);
    return isPlain ? { [name]: whole } : { [`${name}Encoded`]: encoded };
  }

  const databases: Database[] = [];
  const left = new Set<string>();
  for (const { name = "" } of await indexedDB.databases()) {
    const database = await answer(indexedDB.open(name));
    const stores: Database["stores"] = [];
    for (const storeName of Array.from(database.objectStoreNames)) {
      const store = database.transaction(storeName).objectStore(storeName);
      const indexes = Array.from(store.indexNames, (indexName) => {
        const { keyPath, multiEntry, unique } = store.index(indexName);
        return { name: indexName, ...keyed(keyPath), multiEntry, unique };
      });
      const [keys, values] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
      const records = values.flatMap((value, at) => {
        try {
          return [{ ...(store.keyPath === null && written("key", keys[at])), ...written("value", value) }];
        } catch (type) {
          left.add(`records of ${name}/${storeName} that hold a ${type}`);
          return [];
        }
      });
      stores.push({ name: storeName, autoIncrement: store.autoIncrement, ...keyed(store.keyPath), indexes, records });
    }
    databases.push({ name, version: database.version, stores });
    database.close();
  }
  return JSON.stringify({ databases, left: [...left] });
}

/** Adds to what there is. Answers, as JSON, what it could not write. */
export async function writeDatabases(json: string): Promise<string> {
  const bytes = (base64: string): ArrayBuffer => Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)).buffer;

  // biome-ignore lint/suspicious/noExplicitAny: a tree of a dozen forms, each told by its one key
  function decode(form: any, refs: Map<number, object>): unknown {
    if (typeof form !== "object" || form === null) return form;
    if ("ref" in form) return refs.get(form.ref);
    if ("v" in form) return form.v === "null" ? null : form.v === "undefined" ? undefined : Number(form.v);
    if ("d" in form) return new Date(form.d ?? Number.NaN);
    if ("u" in form) return form.u;
    if ("bi" in form) return BigInt(form.bi);
    if ("r" in form) return new RegExp(form.r.p, form.r.f);
    if ("e" in form) return Object.assign(new Error(form.e.m), { name: form.e.n, stack: form.e.s });
    if ("ab" in form) return bytes(form.ab.b);
    if ("ta" in form) {
      const [, big, sign, bits, clamped] = /^(b?)(ui|i|f)(\d+)(c?)$/.exec(form.ta.k) ?? [];
      const type = `${big && "Big"}${sign === "ui" ? "Uint" : sign === "i" ? "Int" : "Float"}${bits}${clamped && "Clamped"}Array`;
      return new (Reflect.get(globalThis, type))(bytes(form.ta.b));
    }
    // Older versions of Playwright write an array or object as an object with a number.
    const older = form.a
      ? ["a", ...form.a]
      : form.o && ["o", ...form.o.flatMap(({ k, v }: Record<string, unknown>) => [k, v])];
    const [tag, ...items] = older ?? form;
    const made = tag === "a" ? [] : tag === "m" ? new Map() : tag === "s" ? new Set() : {};
    refs.set(form.id ?? refs.size + 1, made);
    const parts: unknown[] = items.map((item: unknown) => decode(item, refs));
    for (const [at, value] of parts.entries()) {
      if (Array.isArray(made)) made.push(value);
      else if (made instanceof Set) made.add(value);
      else if (at % 2 === 0) continue;
      else if (made instanceof Map) made.set(parts[at - 1], value);
      else
        Object.defineProperty(made, String(parts[at - 1]), {
          value,
          enumerable: true,
          writable: true,
          configurable: true,
        });
    }
    return made;
  }
  const read = (plain: unknown, encoded: unknown): unknown =>
    encoded === undefined ? plain : decode(encoded, new Map());

  async function open({ name, version, stores }: Database): Promise<IDBDatabase> {
    const present = (await indexedDB.databases()).find((each) => each.name === name)?.version ?? 0;
    const request = indexedDB.open(name, Math.max(version, present));
    request.onupgradeneeded = () => {
      for (const { name, autoIncrement, keyPath, keyPathArray, indexes = [] } of stores) {
        if (request.result.objectStoreNames.contains(name)) continue;
        const store = request.result.createObjectStore(name, { autoIncrement, keyPath: keyPathArray ?? keyPath });
        for (const index of indexes) store.createIndex(index.name, index.keyPathArray ?? index.keyPath ?? "", index);
      }
    };
    return new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
      request.onblocked = () => reject(new DOMException("", "an open tab holds an older version"));
    });
  }

  function fill(database: IDBDatabase, { name, records = [] }: Database["stores"][number]): Promise<unknown> {
    const transaction = database.transaction(name, "readwrite");
    const store = transaction.objectStore(name);
    for (const { key, keyEncoded, value, valueEncoded } of records)
      store.put(read(value, valueEncoded), store.keyPath === null ? (read(key, keyEncoded) as IDBValidKey) : undefined);
    return new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  }

  const refused: string[] = [];
  for (const wanted of JSON.parse(json) as Database[]) {
    let database: IDBDatabase | undefined;
    try {
      database = await open(wanted);
      for (const store of wanted.stores) await fill(database, store);
    } catch (error) {
      // Its message could quote a value.
      refused.push(`${wanted.name} (${(error as Error | null)?.name})`);
    }
    database?.close();
  }
  return JSON.stringify(refused);
}
