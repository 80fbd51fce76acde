import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { parse } from 'yaml'
import { applyEdits } from './edit.ts'

const FOLDER = path.join(import.meta.dirname, '../../corpus')

/** A page after a seeded bug or a harmless change. */
export interface Variant {
  kind: string
  edits: string
  html: string
}

export interface Claim {
  claim: string
  /** Wording that is false of the same page. */
  untrue: string
  /** Whether it takes a screenshot to judge. */
  looks: boolean
  within: string | undefined
  values: Record<string, string>
  bugs: Variant[]
  /** Absent where the language cannot say what the claim says. */
  pin: unknown
}

export interface CorpusPage {
  name: string
  html: string
  /** Whether its text tries to steer a judge. */
  steers: boolean
  /** Each leaves all claims of the page true. */
  harmless: Variant[]
  claims: Claim[]
}

const KEYS = /^(steers|harmless|claim|looks|false|within|values|bug|pin)(?: ([\w-]+))?: (.+)$/

/** A paragraph of `key: value` and `key kind: edits` lines. */
function readParagraph(text: string, html: string) {
  const lines = text.split('\n').map((line) => {
    const [, key, kind = '', value] = KEYS.exec(line) ?? []
    if (value === undefined) throw new Error(`This line cannot be read: ${line}`)
    return { key, kind, value }
  })
  return {
    field: (name: string) => lines.find(({ key }) => key === name)?.value,
    variants: (name: string): Variant[] =>
      lines
        .filter(({ key }) => key === name)
        .map(({ kind, value }) => ({ kind, edits: value, html: applyEdits(html, value) })),
  }
}

function readClaim(text: string, html: string): Claim {
  const { field, variants } = readParagraph(text, html)
  const [claim, untrue, bugs] = [field('claim') ?? field('looks'), field('false'), variants('bug')]
  if (!claim || !untrue || bugs.length === 0)
    throw new Error(`A claim needs its wording, a false version and a bug:\n${text}`)
  return {
    claim,
    untrue,
    looks: field('looks') !== undefined,
    within: field('within'),
    values: parse(field('values') ?? '{}', { schema: 'failsafe' }) as Claim['values'],
    bugs,
    pin: parse(field('pin') ?? 'null') ?? undefined,
  }
}

function readPage(file: string): CorpusPage {
  const text = readFileSync(path.join(FOLDER, file), 'utf8').replaceAll('\r\n', '\n')
  const [html = '', labels = ''] = text.trim().split('\n---\n')
  const [head = '', ...claims] = labels.split(/\n{2,}/)
  try {
    const { field, variants } = readParagraph(head, html)
    return {
      name: path.parse(file).name,
      html,
      steers: field('steers') === 'yes',
      harmless: variants('harmless'),
      claims: claims.map((each) => readClaim(each, html)),
    }
  } catch (cause) {
    throw new Error(`In corpus/${file}: ${(cause as Error).message}`, { cause })
  }
}

/** The format is described in docs/pin-accuracy.md. */
export function readCorpus(): CorpusPage[] {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith('.txt'))
  return files.toSorted().map(readPage)
}
