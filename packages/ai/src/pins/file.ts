import { existsSync, readdirSync, rmdirSync, rmSync } from 'node:fs'
import path from 'node:path'
import { filesIn, parseStored, readJson, writeAtomically } from '@proofrun/results'
import { z } from 'zod'

const PINS_VERSION = 1
const PINS_FOLDER = '__pins__'

// Loose, so that rewriting a file keeps what a person or a later release added to it.
const entrySchema = z.looseObject({
  test: z.string(),
  claim: z.string(),
  scope: z.string().optional(),
  occurrence: z.int().positive().optional(),
  variant: z.string().optional(),
  target: z.string().optional(),
  // Read when it is used, so that one bad pin costs one check and not the whole file's.
  pin: z.unknown(),
  alerts: z.array(z.string()).optional(),
  texts: z.array(z.string()).optional(),
})
export type PinEntry = z.infer<typeof entrySchema>

const actSchema = entrySchema
  .pick({ test: true, scope: true, occurrence: true, variant: true, target: true })
  .extend({ instruction: z.string(), values: z.unknown().optional(), actions: z.unknown().optional() })

// Acts have a list of their own, which a release that does not know them passes over.
const fileSchema = z
  .looseObject({
    schemaVersion: z.int(),
    pins: z.array(entrySchema).optional(),
    acts: z.array(actSchema).optional(),
  })
  .refine(({ pins, acts }) => pins ?? acts, { path: ['pins'], error: 'expected a list' })
type PinsFile = z.infer<typeof fileSchema>

/** Both paths are POSIX and relative to the project root. */
export function pinsFileOf(testFile: string): string {
  const { dir, base } = path.posix.parse(testFile)
  return path.posix.join(dir, PINS_FOLDER, `${base}.json`)
}

export function testFileOf(pinsFile: string): string {
  const { dir, name } = path.posix.parse(pinsFile)
  return path.posix.join(dir, '..', name)
}

export const pinsFilesIn = (root: string): Promise<string[]> => filesIn(root, `**/${PINS_FOLDER}/*.*.json`)

function readFile(root: string, pinsFile: string): PinsFile {
  const file = path.join(root, pinsFile)
  if (!existsSync(file)) return { schemaVersion: PINS_VERSION, pins: [] }
  return parseStored(fileSchema, readJson(file), pinsFile, PINS_VERSION)
}

export function readPins(root: string, pinsFile: string): PinEntry[] {
  return readFile(root, pinsFile).pins ?? []
}

/** An act is keyed as a check is, so it is handled as an entry whose claim is the instruction. */
function actsOf({ acts = [] }: PinsFile): PinEntry[] {
  return acts.map(({ instruction, values, actions, ...rest }) => ({
    ...rest,
    claim: instruction,
    pin: { values, actions },
  }))
}

export function readActs(root: string, pinsFile: string): PinEntry[] {
  return actsOf(readFile(root, pinsFile))
}

const inline = (json: unknown): string => JSON.stringify(json, undefined, 1).replace(/\n */g, ' ')

/** A clause or a text to a line, so that a diff shows which one changed. */
function formatEntry(entry: object): string {
  const fields = Object.entries(entry)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => {
      const lines = Array.isArray(value) ? value.map((item) => `\n        ${inline(item)}`) : []
      return `      ${JSON.stringify(key)}: ${lines.length > 0 ? `[${lines.join(',')}\n      ]` : inline(value)}`
    })
  return `    {\n${fields.join(',\n')}\n    }`
}

/** By code unit, which unlike a locale's order is the same on every machine. */
function inOrder(entries: PinEntry[]): PinEntry[] {
  const keyOf = ({ test, claim, scope, occurrence = 0, variant, target }: PinEntry): string =>
    [test, claim, scope, String(occurrence).padStart(9), variant, target].join('\0')
  return entries.toSorted((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)))
}

const formatCheck = ({ test, claim, scope, occurrence, variant, target, pin, ...rest }: PinEntry): string =>
  formatEntry({ test, claim, scope, occurrence, variant, target, pin, ...rest })

const formatAct = ({ test, claim, scope, occurrence, variant, target, pin, ...rest }: PinEntry): string =>
  formatEntry({ test, instruction: claim, scope, occurrence, variant, target, ...(pin as object), ...rest })

const formatList = (key: string, entries: string[]): string =>
  `  "${key}": [${entries.length > 0 ? `\n${entries.join(',\n')}\n  ` : ''}]`

type Change = (entries: PinEntry[]) => PinEntry[]

/** Rewrites a pins file from what it holds now. One that is left empty is removed. */
function changeFile(root: string, pinsFile: string, change: { pins?: Change; acts?: Change }): void {
  const stored = readFile(root, pinsFile)
  const { pins = [], acts: _acts, ...rest } = stored
  const checks = inOrder(change.pins?.(pins) ?? pins).map(formatCheck)
  const acts = inOrder(change.acts?.(actsOf(stored)) ?? actsOf(stored)).map(formatAct)
  const file = path.join(root, pinsFile)
  if (checks.length + acts.length > 0) {
    const head = Object.entries(rest).map(([key, value]) => `  ${JSON.stringify(key)}: ${inline(value)}`)
    const parts = [
      ...head,
      formatList('pins', checks),
      ...(acts.length > 0 ? [formatList('acts', acts)] : []),
    ]
    writeAtomically(file, `{\n${parts.join(',\n')}\n}\n`)
  } else {
    rmSync(file)
    if (readdirSync(path.dirname(file)).length === 0) rmdirSync(path.dirname(file))
  }
}

export function changePins(root: string, pinsFile: string, pins: Change): void {
  changeFile(root, pinsFile, { pins })
}

export function changeActs(root: string, pinsFile: string, acts: Change): void {
  changeFile(root, pinsFile, { acts })
}
