// Changes profiles.yaml by splicing its text, so that every other byte stays as its author wrote it.
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { usageError, writeAtomically } from '@proofrun/results'
import type * as Library from 'yaml'
import { checkEntry, parseProfiles, type Profile, PROFILES_FILE, profilesIn, SIZE_LIMIT_KB } from './file.ts'
import { withPlainSpacing, yamlLibrary } from './yaml.ts'

const HEADER = '# Connection settings only: never passwords or expected values.\nprofiles:\n'

type Splice = [start: number, end: number, text: string]

interface Layout {
  /** As long as the file's text, so that offsets hold for both. */
  text: string
  document: Library.Document
  list: Library.YAMLSeq<Library.Node>
}

const unsafe = (): Error =>
  usageError(
    `${PROFILES_FILE} is laid out in a way that cannot be changed safely. It is as it was: edit it by hand.`,
  )

function layoutOf(source: string): Layout {
  const yaml = yamlLibrary()
  const text = withPlainSpacing(source.replaceAll(/\r(?!\n)/g, '\n'))
  const document = yaml.parseDocument(text, { merge: true, keepSourceTokens: true, logLevel: 'error' })
  const node = document.get('profiles', true)
  const list = yaml.isAlias(node) ? node.resolve(document) : node
  if (!yaml.isSeq<Library.Node>(list)) throw unsafe()
  return { text, document, list }
}

const lineStart = (text: string, at: number): number => (at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1)

/** The lines of an entry in a block list: from its dash to the last that is indented further. */
function linesOf({ text, list }: Layout, index: number): { start: number; end: number; indent: number } {
  const dashes = (list.srcToken as Library.CST.BlockSequence).items.flatMap(({ start }) =>
    start.filter(({ type }) => type === 'seq-item-ind'),
  )
  const start = lineStart(text, dashes[index]!.offset)
  const indent = dashes[index]!.offset - start
  const valueEnd = list.items[index]!.range![1]
  let end = start
  let at = start
  for (const [line] of text.slice(start).matchAll(/[^\n]+\n?|\n/g)) {
    const isOwn = at === start || line.search(/\S/) > indent
    const isFiller = line.trim() === '' || (line.trim().startsWith('#') && at < valueEnd)
    if (!isOwn && !isFiller) break
    at += line.length
    if (isOwn && line.trim() !== '') end = at
  }
  return { start, end, indent }
}

function yamlOf(value: unknown, style: 'block' | 'flow'): string {
  const yaml = yamlLibrary()
  // As an item of a list, so that a bare text is quoted as it must be between brackets.
  const document = new yaml.Document([value], { aliasDuplicateObjects: false })
  yaml.visit(document, {
    Seq: (_key, node, above) => void (node.flow = style === 'flow' || above.length > 1),
    Scalar(_key, node) {
      if (/[\p{C}\u00A0\u2028\u2029]/u.test(String(node.value))) node.type = 'QUOTE_DOUBLE'
    },
  })
  const text = document.toString({ lineWidth: 0, doubleQuotedAsJSON: true, flowCollectionPadding: false })
  return style === 'flow' ? text.trim().slice(1, -1) : text
}

function addition(layout: Layout, entry: object): Splice {
  const { text, list } = layout
  if (list.flow) {
    const end = list.items.at(-1)!.range![1]
    return [end, end, `, ${yamlOf(entry, 'flow')}`]
  }
  const { start, end, indent } = linesOf(layout, list.items.length - 1)
  const isSpaced = list.items.length > 1 && /\n[ \t]*\r?\n$/.test(text.slice(Math.max(0, start - 80), start))
  const lead = (text[end - 1] === '\n' ? '' : '\n') + (isSpaced ? '\n' : '')
  return [end, end, lead + yamlOf(entry, 'block').replaceAll(/^(?=.)/gm, ' '.repeat(indent))]
}

function removal(layout: Layout, index: number): Splice[] {
  const { text, list } = layout
  if (!list.flow) {
    const { start, end } = linesOf(layout, index)
    // Of the blank lines on both sides, one is enough.
    const gap = /\n\r?\n$/.test(text.slice(0, start)) ? /^\r?\n/.exec(text.slice(end))?.[0] : undefined
    return [[start, end + (gap?.length ?? 0), '']]
  }
  const { items } = list.srcToken as Library.CST.FlowCollection
  const [start, end] = list.items[index]!.range!
  const tokens = [
    ...items[index]!.start.filter(({ type }) => type === 'anchor' || type === 'tag'),
    items[Math.max(index, 1)]!.start.find(({ type }) => type === 'comma')!,
  ]
  return [
    [start, end, ''],
    ...tokens.map(({ offset, source }): Splice => [offset, offset + source.length, '']),
  ]
}

/** Each anchor of the entry that is used outside it goes, with its value, to where it is first used. */
function anchorMoves({ document }: Layout, entry: Library.Node): { name: string; splice: Splice }[] {
  const yaml = yamlLibrary()
  const doomed = new Map<string, Library.Node>()
  const moves: { name: string; splice: Splice }[] = []
  yaml.visit(document, {
    Node(_key, node, above) {
      const isInside = node === entry || above.includes(entry)
      if (node.anchor && isInside) doomed.set(node.anchor, node)
      else if (node.anchor) doomed.delete(node.anchor)
      if (isInside || !yaml.isAlias(node)) return
      const target = doomed.get(node.source)
      if (!target) return
      doomed.delete(node.source)
      const value: unknown = target.toJS(document, { maxAliasCount: 10_000 })
      // Every profile that merges it has an id of its own.
      if (target === entry) delete (value as { id?: string }).id
      const [start, end] = node.range!
      moves.push({ name: node.source, splice: [start, end, `&${node.source} ${yamlOf(value, 'flow')}`] })
    },
  })
  return moves
}

/** Writes only if the new text reads as exactly the `expected` profiles. */
function save(root: string, expected: Profile[], change: (source: string) => Splice[]): void {
  const named = path.join(root, PROFILES_FILE)
  const file = existsSync(named) ? realpathSync(named) : undefined
  const [, mark = '', source = ''] = /^(\uFEFF?)(.*)$/s.exec(file ? readFileSync(file, 'utf8') : '')!
  const lineEnd = /\r\n?|\n/.exec(source)?.[0] ?? '\n'
  const edited = change(source)
    .toSorted(([a], [b]) => b - a)
    .reduce(
      (rest, [start, end, text]) => rest.slice(0, start) + text.replaceAll('\n', lineEnd) + rest.slice(end),
      source,
    )
  if (Buffer.byteLength(mark + edited) > SIZE_LIMIT_KB * 1000)
    throw usageError(`${PROFILES_FILE} would be over the limit of ${SIZE_LIMIT_KB.toLocaleString('en')} kB.`)
  let profiles: Profile[]
  try {
    profiles = parseProfiles(edited.replaceAll(/\r\n?/g, '\n'))
  } catch {
    throw unsafe()
  }
  if (!isDeepStrictEqual(profiles, expected)) throw unsafe()
  writeAtomically(file ?? named, mark + edited, file ? { mode: statSync(file).mode } : undefined)
}

/** `vet` may throw to refuse the profile. Nothing is awaited, so two edits of one process cannot cross. */
export function addToProfiles(
  root: string,
  given: unknown,
  vet: (added: Profile, others: Profile[]) => void,
): { added: Profile; others: Profile[] } {
  const others = profilesIn(root) ?? []
  const { entry, profile: added } = checkEntry(given)
  if (others.some(({ id }) => id === added.id))
    throw usageError(`There is already a profile "${added.id}". Choose another id.`)
  vet(added, others)
  save(root, [...others, added], (source) => [
    others.length > 0
      ? addition(layoutOf(source), entry)
      : [0, 0, HEADER + yamlOf(entry, 'block').replaceAll(/^(?=.)/gm, '  ')],
  ])
  return { added, others }
}

export function removeFromProfiles(root: string, id: string): { movedAnchors: string[] } {
  const profiles = profilesIn(root) ?? []
  const index = profiles.findIndex((profile) => profile.id === id)
  if (index < 0) throw usageError(`There is no profile "${id}" in ${PROFILES_FILE}.`)
  if (profiles.length === 1) {
    throw usageError(
      `"${id}" is the only profile, and ${PROFILES_FILE} needs one. Add another first, or delete the file, which also ends the write gate.`,
    )
  }
  let movedAnchors: string[] = []
  save(root, profiles.toSpliced(index, 1), (source) => {
    const layout = layoutOf(source)
    const moves = anchorMoves(layout, layout.list.items[index]!)
    movedAnchors = moves.map(({ name }) => name)
    return [...removal(layout, index), ...moves.map(({ splice }) => splice)]
  })
  return { movedAnchors }
}
