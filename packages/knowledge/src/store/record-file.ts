import path from 'node:path'
import { firstLine, parseStored, sha256, usageError } from '@proofrun/results'
import { isMap, isScalar, parseDocument, stringify } from 'yaml'
import { z } from 'zod'
import {
  type Candidate,
  FORMAT_VERSION,
  KINDS,
  type Learned,
  learnedSchema,
  lessonSchema,
  type Status,
  STATUSES,
} from '../types.ts'

export const RECORD_LIMIT_BYTES = 32 * 1024
const TITLE_LIMIT = 120

const words = z.union([z.string(), z.number().transform(String)]).pipe(z.string().trim().min(1))
const anyCase = z.string().trim().toLowerCase()

const frontMatterSchema = z.object({
  id: words.optional(),
  kind: anyCase.pipe(z.enum(KINDS)),
  title: words.optional(),
  product: words.optional(),
  screen: words.optional(),
  status: anyCase.pipe(z.enum(STATUSES)).optional(),
  from: words.optional(),
  until: words.optional(),
  source: words.optional(),
  learned: learnedSchema.optional(),
  lesson: lessonSchema.optional(),
})

/** What one Markdown file says. */
export type RecordFile = z.output<typeof frontMatterSchema> & { id: string; title: string; text: string }

const FRONT_MATTER = /^(\s*---[ \t]*[\r\n])(|[^]*?[\r\n])(?:---|\.\.\.)[ \t]*(?:[\r\n]|$)/

/** `name` is the file's path within the knowledge folder. Throws what is wrong with it. */
export function parseRecord(content: string, name: string): RecordFile {
  const whole = content.replace(/\r\n?/g, '\n')
  if (/(^|\n)(<{7}|>{7})( |\n|$)/.test(whole)) throw usageError('It holds the markers of a merge conflict.')
  const [head, , yaml = ''] = FRONT_MATTER.exec(whole) ?? []
  if (!head)
    throw usageError('It has no front matter: start it with the lines "---", "kind: policy" and "---".')
  const fields = parseStored(frontMatterSchema, fieldsOf(yaml), 'Its front matter', FORMAT_VERSION)
  const body = whole
    .slice(head.length)
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .trim()
  const heading = /^#+[^\S\n]+(.*)/.exec(body)
  const title = fields.title ?? heading?.[1]?.trim() ?? firstLine(body)
  if (!title) throw usageError('It has no text below its front matter.')
  return {
    ...fields,
    id: (fields.id ?? name.slice(0, -path.extname(name).length)).normalize().toLowerCase(),
    title: shorten(title),
    // A heading that is not the whole title stays in the text, so that none of it is lost.
    text:
      (heading && heading[1]!.trim() === shorten(title) ? body.slice(heading[0].length).trim() : body) ||
      title,
  }
}

function fieldsOf(yaml: string): unknown {
  const document = parseDocument(yaml, { logLevel: 'silent' })
  const [error] = document.errors
  if (error) throw usageError(`Its front matter is not YAML: ${firstLine(error.message).replace(/:$/, '')}.`)
  const data: unknown = document.toJS({ maxAliasCount: 0 })
  if (typeof data !== 'object' || data === null) return {}
  const fields = Object.entries(data).flatMap(([key, value]): [string, unknown][] => {
    const name = key.toLowerCase()
    // As typed: YAML would read the build 1.10 as 1.1.
    const typed =
      name === 'schemaversion' ? undefined : (document.get(key, true) as { source?: string })?.source
    const field = name === 'schemaversion' ? 'schemaVersion' : name
    return value === null || value === ''
      ? []
      : [[field, typeof value === 'object' ? value : (typed ?? value)]]
  })
  return Object.fromEntries(fields)
}

function shorten(title: string): string {
  const letters = Array.from(title.replace(/\s+/g, ' ').trim())
  return letters.length > TITLE_LIMIT ? `${letters.slice(0, TITLE_LIMIT - 1).join('')}…` : letters.join('')
}

/** The same for the same lesson, on every branch. */
export function idOf({ kind, product, lesson }: Pick<Candidate, 'kind' | 'product' | 'lesson'>): string {
  return `${kind}-${sha256(JSON.stringify([product, lesson.key])).slice(0, 10)}`
}

/** It shows no status: the file is never written again, and the status moves on. */
export function formatRecord(candidate: Candidate, learned: Learned): string {
  const { kind, product, screen, title, text, lesson } = candidate
  const fields = {
    schemaVersion: FORMAT_VERSION,
    id: idOf(candidate),
    kind,
    product,
    screen,
    learned,
    lesson,
  }
  const yaml = stringify(fields, {
    aliasDuplicateObjects: false,
    lineWidth: 0,
    blockQuote: false,
    doubleQuotedAsJSON: true,
  })
  // A page's text must not pass for the markers of a merge conflict.
  const body = text.trim().replace(/^(?=<{7}|>{7})/gm, '\\')
  return `---\n${yaml}---\n\n# ${shorten(title) || kind}\n\n${body}\n`
}

/** The file with the `status` of its front matter, if it has one, changed. Every other byte stays. */
export function withStatus(content: string, status: Status): string {
  const [, opening = '', yaml = ''] = FRONT_MATTER.exec(content) ?? []
  const { contents } = parseDocument(yaml.replace(/\r(?!\n)/g, '\n'), { logLevel: 'silent' })
  const pair = isMap(contents) ? contents.items.find(({ key }) => /^status$/i.test(String(key))) : undefined
  if (!isScalar(pair?.value) || !pair.value.value) return content
  const [start, end] = pair.value.range
  return content.slice(0, opening.length + start) + status + content.slice(opening.length + end)
}
