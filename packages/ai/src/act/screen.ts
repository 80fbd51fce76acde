import { fold, type Values } from '../pins/pattern.ts'

/** `step2` and `v1` are names. `1003`, `ORD-1003`, a UUID and a random token are not. */
function isId(segment: string): boolean {
  const digits = segment.replace(/\D/g, '').length
  if (digits >= 3 || (digits > 0 && digits === segment.length)) return true
  return /^[\w-]{16,}$/.test(segment) && (segment.match(/[a-z][A-Z\d]/g)?.length ?? 0) >= 4
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment).replaceAll('/', '%2F')
  } catch {
    return segment
  }
}

/** A fragment counts when it is a route, as `#/cart` is. */
function segmentsOf(url: string): string[] {
  const [address = '', fragment = ''] = url.replace(/^[a-z][\w+.-]*:\/\/[^/?#]*/i, '').split('#')
  const split = (path: string): string[] => path.split('?')[0]!.split('/').filter(Boolean).map(decoded)
  const route = /^!?\//.test(fragment) ? split(fragment.replace(/^!/, '')) : []
  return [...split(address), ...(route.length > 0 ? ['#', ...route] : [])]
}

const slugOf = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, '')
const spells = (segment: string, value: string | undefined): boolean =>
  !!value && slugOf(value) !== '' && slugOf(value) === slugOf(segment)

/** The path with its ids masked, and with `{name}` for a part that spells one of `values`. */
export function screenOf(url: string, values: Values = new Map()): string {
  if (/^(?:about|data|blob):/.test(url)) return url.startsWith('about:') ? url : `${url.split(':')[0]}:`
  const parts = segmentsOf(url).map((segment) => {
    if (isId(segment)) return ':id'
    const name = [...values].find(([, value]) => spells(segment, value))?.[0]
    return name === undefined ? segment : `{${name}}`
  })
  return `/${parts.join('/')}`
}

/** `:id` stands for any part with a digit, since the next id need not look like the last. */
export function isOnScreen(url: string, screen: string, values: Values): boolean {
  if (screenOf(url) === screen) return true
  const [actual, wanted] = [segmentsOf(url), segmentsOf(screen)]
  return (
    actual.length === wanted.length &&
    wanted.every((part, index) => {
      const segment = actual[index]!
      if (part === ':id') return isId(segment) || /\d/.test(segment)
      return part === segment || (/^\{.+\}$/.test(part) && spells(segment, values.get(part.slice(1, -1))))
    })
  )
}
