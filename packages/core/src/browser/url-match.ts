import { escapeRegExp } from '../secrets/pattern.ts'
import type { UrlMatch } from './types/options.ts'

/** `*` stops at a slash, `**` does not, and `{a,b}` is either. */
export function globSource(glob: string): string {
  return glob.replaceAll(/\*\*+|\*|\{([^{}]*)\}|[^*{]+|\{/g, (token, choices?: string) => {
    if (choices !== undefined) return `(?:${choices.split(',').map(globSource).join('|')})`
    if (token.startsWith('*')) return token === '*' ? '[^/]*' : '.*'
    return escapeRegExp(token)
  })
}

function resolve(glob: string, baseURL: string | undefined): string {
  if (glob.startsWith('*') || !URL.canParse(glob, baseURL)) return glob
  return new URL(glob, baseURL).href.replaceAll(/%7[BD]/g, decodeURIComponent)
}

/** For a driver whose library has no such test. An empty glob matches every URL. */
export function matchesUrl(match: UrlMatch, url: string, baseURL?: string): boolean {
  if (typeof match === 'function') return URL.canParse(url) && match(new URL(url))
  if (typeof match !== 'string') return url.search(match) >= 0
  const source = resolve(match, baseURL).split('/**/').map(globSource).join('/(?:.*/)?')
  return match === '' || new RegExp(`^${source}$`).test(url)
}
