// These run in a page, and read and write its origin's storage in the format of Playwright's `storageState`.

interface KeyPath {
  keyPath?: string
  keyPathArray?: string[]
}

interface Store extends KeyPath {
  name: string
  autoIncrement: boolean
  indexes: (KeyPath & { name: string; multiEntry: boolean; unique: boolean })[]
  records: { key?: IDBValidKey; value?: unknown }[]
}

export interface OriginStorage {
  localStorage: { name: string; value: string }[]
  indexedDB?: { name: string; version: number; stores: Store[] }[]
}

export async function readStorage(withDatabases: boolean): Promise<OriginStorage> {
  const names = Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index)!)
  const storage: OriginStorage = {
    localStorage: names.map((name) => ({ name, value: localStorage.getItem(name)! })),
  }
  if (!withDatabases) return storage
  const resultOf = <Value>(request: IDBRequest<Value>): Promise<Value> =>
    new Promise((resolve, reject) => {
      request.addEventListener('success', () => resolve(request.result))
      request.addEventListener('error', () => reject(request.error))
    })
  const pathOf = ({ keyPath }: IDBObjectStore | IDBIndex): KeyPath =>
    Array.isArray(keyPath) ? { keyPathArray: keyPath } : keyPath === null ? {} : { keyPath }
  const readStore = async (store: IDBObjectStore): Promise<Store> => {
    const indexes = [...store.indexNames].map((name) => {
      const index = store.index(name)
      return { name, ...pathOf(index), multiEntry: index.multiEntry, unique: index.unique }
    })
    const [keys, values] = await Promise.all([
      resultOf(store.getAllKeys()),
      resultOf<unknown[]>(store.getAll()),
    ])
    const records = values.map((value, at) =>
      store.keyPath === null ? { key: keys[at]!, value } : { value },
    )
    return { name: store.name, autoIncrement: store.autoIncrement, ...pathOf(store), indexes, records }
  }
  storage.indexedDB = []
  for (const { name } of await indexedDB.databases()) {
    const database = await resultOf(indexedDB.open(name!))
    const stores = [...database.objectStoreNames].map((each) =>
      readStore(database.transaction(each).objectStore(each)),
    )
    storage.indexedDB.push({ name: name!, version: database.version, stores: await Promise.all(stores) })
    database.close()
  }
  // What JSON would change must not be saved as something else.
  JSON.stringify(storage, function (this: Record<string, unknown>, key, value: unknown) {
    const kind = Object.prototype.toString.call(this[key]).slice(8, -1)
    if (/^(?:Object|Array|String|Number|Boolean|Null|Undefined)$/.test(kind)) return value
    throw new Error(`unsupported operation: a ${kind} in IndexedDB`)
  })
  return storage
}

export async function writeStorage(storage: OriginStorage): Promise<void> {
  const finish = (request: IDBOpenDBRequest): Promise<void> =>
    new Promise((resolve, reject) => {
      request.addEventListener('success', () => resolve((request.result as IDBDatabase | undefined)?.close()))
      request.addEventListener('error', () => reject(request.error))
      request.addEventListener('blocked', () => reject(new Error('An open page is using its IndexedDB.')))
    })
  localStorage.clear()
  for (const { name, value } of storage.localStorage) localStorage.setItem(name, value)
  for (const { name } of await indexedDB.databases()) await finish(indexedDB.deleteDatabase(name!))
  for (const { name, version, stores } of storage.indexedDB ?? []) {
    if (
      stores.some(({ records }) =>
        records.some((record) => 'valueEncoded' in record || 'keyEncoded' in record),
      )
    )
      throw new Error('unsupported operation: a value in IndexedDB that is not JSON')
    const request = indexedDB.open(name, version)
    request.addEventListener('upgradeneeded', () => {
      for (const { autoIncrement, indexes, records, ...each } of stores) {
        const keyPath = each.keyPathArray ?? each.keyPath
        const store = request.result.createObjectStore(each.name, { autoIncrement, keyPath })
        for (const index of indexes)
          store.createIndex(index.name, index.keyPathArray ?? index.keyPath!, index)
        for (const { key, value } of records) store.add(value, key)
      }
    })
    await finish(request)
  }
}
