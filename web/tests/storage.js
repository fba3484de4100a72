// Copies all that the page keeps in the browser to JSON and back, without knowing what it means.

/** Returns the page's localStorage and IndexedDB. Bytes are written as `{ base64 }`. */
export function readStorage(page) {
  return page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const databases = [];
    for (const { name, version } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name));
      const stores = [];
      for (const name of database.objectStoreNames) {
        const store = database.transaction(name).objectStore(name);
        const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
        stores.push({
          name,
          keyPath: store.keyPath,
          rows: keys.map((key, at) => ({ key, value: values[at] })),
        });
      }
      database.close();
      databases.push({ name, version, stores });
    }
    const plain = (_, value) => {
      if (value instanceof Uint8Array)
        return { base64: btoa(Array.from(value, (byte) => String.fromCharCode(byte)).join("")) };
      if (value instanceof Object && !Array.isArray(value) && value.constructor !== Object) {
        throw new Error(`a ${value.constructor.name} cannot be written as JSON`);
      }
      return value;
    };
    return JSON.stringify({ localStorage: { ...localStorage }, databases }, plain, 2);
  });
}

/** Fills an empty browser with what `readStorage` gave. */
export function writeStorage(tab, json) {
  return tab.evaluate(async (json) => {
    const stored = JSON.parse(json, (_, value) =>
      value?.base64 === undefined
        ? value
        : Uint8Array.from(atob(value.base64), (letter) => letter.charCodeAt(0)),
    );
    for (const [key, text] of Object.entries(stored.localStorage)) localStorage.setItem(key, text);
    for (const { name, version, stores } of stored.databases) {
      const opening = indexedDB.open(name, version);
      opening.onupgradeneeded = () => {
        for (const { name, keyPath, rows } of stores) {
          const store = opening.result.createObjectStore(name, { keyPath });
          for (const { key, value } of rows) store.put(value, keyPath === null ? key : undefined);
        }
      };
      await new Promise((resolve, reject) => Object.assign(opening, { onsuccess: resolve, onerror: reject }));
      opening.result.close();
    }
  }, json);
}
