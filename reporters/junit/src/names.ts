/**
 * `tests/cart.e2e.ts` gives `tests.cart_e2e_ts`. Jenkins splits a classname at its last dot into package
 * and class, and would call every file's class `ts`.
 */
export function classnameOf(file: string): string {
  return file.replaceAll('.', '_').replaceAll('/', '.')
}

/**
 * Makes a function that numbers a name when its class already has it. Test ids are unique, but two can
 * become one here, by losing a colour code for example, and CI systems drop or merge such cases.
 */
export function uniqueNames(): (classname: string, name: string) => string {
  const taken = new Set<string>()
  return (classname, title) => {
    const wanted = title || '(untitled)'
    for (let ordinal = 1; ; ordinal++) {
      const name = ordinal === 1 ? wanted : `${wanted} (${ordinal})`
      const key = JSON.stringify([classname, name])
      if (taken.has(key)) continue
      taken.add(key)
      return name
    }
  }
}
