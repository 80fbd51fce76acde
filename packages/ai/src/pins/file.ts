import { existsSync, readdirSync, rmdirSync, rmSync } from 'node:fs'
import path from 'node:path'
import { parseStored, readJson, writeAtomically } from '@proofrun/results'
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
  // Read when it is used, so that one bad pin costs one check and not the whole file's.
  pin: z.unknown(),
  alerts: z.array(z.string()).optional(),
  texts: z.array(z.string()).optional(),
})
export type PinEntry = z.infer<typeof entrySchema>

const fileSchema = z.looseObject({ schemaVersion: z.int(), pins: z.array(entrySchema) })

/** Both paths are POSIX and relative to the project root. */
export function pinsFileOf(testFile: string): string {
  const { dir, base } = path.posix.parse(testFile)
  return path.posix.join(dir, PINS_FOLDER, `${base}.json`)
}

export function testFileOf(pinsFile: string): string {
  const { dir, name } = path.posix.parse(pinsFile)
  return path.posix.join(dir, '..', name)
}

export async function pinsFilesIn(root: string): Promise<string[]> {
  const tinyglobby = await import('tinyglobby')
  const options = { cwd: root, ignore: '**/node_modules/**', followSymbolicLinks: false }
  return (await tinyglobby.glob(`**/${PINS_FOLDER}/*.*.json`, options)).toSorted()
}

function readFile(root: string, pinsFile: string): z.infer<typeof fileSchema> {
  const file = path.join(root, pinsFile)
  if (!existsSync(file)) return { schemaVersion: PINS_VERSION, pins: [] }
  return parseStored(fileSchema, readJson(file), pinsFile, PINS_VERSION)
}

export function readPins(root: string, pinsFile: string): PinEntry[] {
  return readFile(root, pinsFile).pins
}

const inline = (json: unknown): string => JSON.stringify(json, undefined, 1).replace(/\n */g, ' ')

/** A clause or a text to a line, so that a diff shows which one changed. */
function formatEntry({ test, claim, scope, occurrence, variant, pin, ...rest }: PinEntry): string {
  const fields = Object.entries({ test, claim, scope, occurrence, variant, pin, ...rest })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => {
      const lines = Array.isArray(value) ? value.map((item) => `\n        ${inline(item)}`) : []
      return `      ${JSON.stringify(key)}: ${lines.length > 0 ? `[${lines.join(',')}\n      ]` : inline(value)}`
    })
  return `    {\n${fields.join(',\n')}\n    }`
}

/** By code unit, which unlike a locale's order is the same on every machine. */
function inOrder(entries: PinEntry[]): PinEntry[] {
  const keyOf = ({ test, claim, scope, occurrence = 0, variant }: PinEntry): string =>
    [test, claim, scope, String(occurrence).padStart(9), variant].join('\0')
  return entries.toSorted((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)))
}

/** Rewrites a pins file from what it holds now. One that is left empty is removed. */
export function changePins(
  root: string,
  pinsFile: string,
  change: (entries: PinEntry[]) => PinEntry[],
): void {
  const { pins, ...rest } = readFile(root, pinsFile)
  const entries = inOrder(change(pins))
  const file = path.join(root, pinsFile)
  if (entries.length > 0) {
    const head = Object.entries(rest).map(([key, value]) => `  ${JSON.stringify(key)}: ${inline(value)},\n`)
    writeAtomically(file, `{\n${head.join('')}  "pins": [\n${entries.map(formatEntry).join(',\n')}\n  ]\n}\n`)
  } else {
    rmSync(file)
    if (readdirSync(path.dirname(file)).length === 0) rmdirSync(path.dirname(file))
  }
}
