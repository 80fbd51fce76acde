// Arguments and results of a user's function, as JSON. `pack` and `unpack` run on both sides, so each stands alone.

type Packed = null | boolean | number | string | [tag: string, ...parts: unknown[]]

export function pack(root: unknown): Packed {
  const seen = new Map<unknown, number>()
  const visit = (value: unknown): Packed => {
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return value
    if (typeof value === 'bigint') return ['bigint', String(value)]
    if (typeof value === 'number')
      return Object.is(value, -0)
        ? ['number', '-0']
        : Number.isFinite(value)
          ? value
          : ['number', String(value)]
    if (typeof value !== 'object') return ['undefined']
    if (typeof Node === 'function' && typeof window === 'object') {
      if (value === window) return 'ref: <Window>'
      if (value instanceof Node) return value === document ? 'ref: <Document>' : 'ref: <Node>'
    }
    // A test's objects may come from another realm, where `instanceof` does not hold.
    const type = Object.prototype.toString.call(value).slice(8, -1)
    if (type === 'Date') return [type, visit((value as Date).getTime())]
    if (type === 'URL') return [type, (value as URL).href]
    if (type === 'RegExp') return [type, (value as RegExp).source, (value as RegExp).flags]
    if (type === 'Error' || value instanceof Error) {
      const { name, message, stack } = value as Error
      return ['Error', name, message, stack]
    }
    if (ArrayBuffer.isView(value) && type !== 'DataView')
      return ['typed', type, Array.from(value as Uint8Array, visit)]
    if (seen.has(value)) return ['seen', seen.get(value)]
    const keys = Object.keys(value)
    const { toJSON } = value as { toJSON?: unknown }
    if (keys.length === 0 && !Array.isArray(value) && typeof toJSON === 'function')
      return visit(toJSON.call(value))
    seen.set(value, seen.size)
    if (Array.isArray(value)) return ['array', Array.from(value, visit)]
    return ['object', keys.map((key) => [key, visit(Reflect.get(value, key))])]
  }
  return visit(root)
}

export function unpack(root: unknown): unknown {
  const seen: unknown[] = []
  const visit = (packed: unknown): unknown => {
    if (!Array.isArray(packed)) return packed
    const [tag, first, second, third] = packed as [string, never, never, never]
    if (tag === 'number') return Number(first)
    if (tag === 'bigint') return BigInt(first)
    if (tag === 'Date') return new Date(visit(first) as number)
    if (tag === 'URL') return new URL(first)
    if (tag === 'RegExp') return new RegExp(first, second)
    if (tag === 'Error') return Object.assign(new Error(second), { name: first, stack: third })
    if (tag === 'seen') return seen[first]
    if (tag === 'typed' && /^(?:Big)?(?:Int|Uint|Float)\d+(?:Clamped)?Array$/.test(first))
      return (Reflect.get(globalThis, first) as typeof Array).from(second as unknown[], visit)
    if (tag === 'array') {
      const list: unknown[] = []
      seen.push(list)
      for (const item of first as unknown[]) list.push(visit(item))
      return list
    }
    if (tag !== 'object') return undefined
    const record: Record<string, unknown> = {}
    seen.push(record)
    for (const [key, item] of first as [string, unknown][]) if (key !== '__proto__') record[key] = visit(item)
    return record
  }
  return visit(root)
}
