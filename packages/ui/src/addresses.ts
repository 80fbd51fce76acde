import { type Source, sourceOf } from '@proofrun/html/parts'
import { mapText, nameOfRun, printable, type Run } from '@proofrun/results'

export const runAddress = (name: string): string => `/runs/${encodeURIComponent(name)}`
export const profileAddress = (id: string): string => `/profiles/${encodeURIComponent(id)}`
export const recordAddress = (id: string): string => `/knowledge/${encodeURIComponent(id)}`

export function withQuery(page: string, query: Record<string, string>): string {
  return `${page}?${new URLSearchParams(query).toString()}`
}

/** The report's source, with addresses that work from any page. */
export function servedSource(run: Run): Source {
  const source = sourceOf(run, nameOfRun(run))
  const link = (file: string): string | undefined =>
    source.link(file) && `${runAddress(nameOfRun(run))}/${file}`
  return {
    ...source,
    link,
    image(file) {
      const url = link(file)
      return url ? { url } : source.image(file)
    },
  }
}

/** Data as a page shows it: colour codes go, and control characters become visible escapes. */
export const readable = <Data>(data: Data): Data => mapText(data, printable)
