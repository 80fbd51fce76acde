import { existsSync } from 'node:fs'
import path from 'node:path'
import { parseEnv } from 'node:util'
import { Secrets } from '@proofrun/core'
import { type Mistake, mistakesError, readSource } from '@proofrun/profiles'
import { usageError } from '@proofrun/results'
import type { Config } from './config.ts'

/** A shorter value would be masked in the middle of ordinary words and numbers. */
const SHORTEST = 4
const LONGEST = 20_000
const SIZE_LIMIT_KB = 1000
const UNMASKABLE = `cannot be masked: it must have from ${SHORTEST} to ${LONGEST} characters.`

/** One line, or several where a quoted value spans them. */
const STATEMENT = /(?:[^=#\n]*=[^\S\n]*(?:"[^"]*"|'[^']*'|`[^`]*`))?[^\n]*\n/g
const ASSIGNMENT = /^(?:export\s+)?([\w.-]+)\s*=\s*("[^"]*"|'[^']*'|`[^`]*`|[^#]*)(.*)$/s

type Entry = [name: string, value: string]

const isMaskable = (value: string): boolean => value.trim().length >= SHORTEST && value.length <= LONGEST

/** An entry, or what is wrong. Nothing is quoted from the line: on a malformed one the "name" may be a value. */
function entryOf(statement: string): Entry | string {
  const [, name, written = '', rest = ''] = ASSIGNMENT.exec(statement) ?? []
  if (name === undefined)
    return 'expected NAME=value, with a name of letters, digits, dots, dashes and underscores.'
  const isQuoted = /^["'`]/.test(written)
  if (isQuoted && !/^(.).*\1$/s.test(written)) return 'the quote that opens this value is never closed.'
  if (isQuoted && !/^\s*(?:#|$)/.test(rest))
    return 'there is text after the closing quote. Put the whole value in quotes of a kind that it does not hold.'
  if (!isQuoted && rest !== '' && !/\s#/.test(statement.slice(0, statement.indexOf('#') + 1)))
    return 'the value would be cut off at "#". Put it in quotes, or put a space before a comment.'
  const { value = '' } = parseEnv(`value=${written.trim()}\n`) as { value?: string }
  return value && !isMaskable(value) ? `this value ${UNMASKABLE}` : [name, value]
}

/** `parseEnv` gives no lines, and passes over or misreads a malformed one, so it gets one value at a time. */
function readEntries(root: string, file: string): Entry[] {
  const source = readSource(root, file, SIZE_LIMIT_KB)
  if (typeof source !== 'string') throw mistakesError(file, [source])
  const entries: Entry[] = []
  const mistakes: Mistake[] = []
  let line = 1
  for (const [statement] of `${source}\n`.matchAll(STATEMENT)) {
    const entry = /^\s*(?:#|$)/.test(statement) ? undefined : entryOf(statement.trim())
    if (typeof entry === 'string') mistakes.push({ line, message: entry })
    else if (entry) entries.push(entry)
    line += statement.split('\n').length - 1
  }
  if (mistakes.length > 0) throw mistakesError(file, mistakes)
  return entries
}

/**
 * The environment wins over the file. Either may be missing, as a developer has the one and CI the
 * other: a secret with no value is an error only for the test that asks for it.
 */
export function readSecrets(
  root: string,
  { file, env = [] }: NonNullable<Config['secrets']>,
  credentials: Entry[] = [],
): Secrets {
  const given = file !== undefined && existsSync(path.resolve(root, file)) ? readEntries(root, file) : []
  for (const name of env) {
    const value = process.env[name]
    if (value && !isMaskable(value)) throw usageError(`The secret "${name}" ${UNMASKABLE}`)
    given.push([name, value ?? ''])
  }
  given.push(...credentials.filter(([, value]) => isMaskable(value)))
  const values = new Map<string, string>()
  for (const [name, value] of given) {
    if (!value) continue
    // A value that lost is still a secret.
    if (values.has(name) && values.get(name) !== value) {
      const spare = `${name}.replaced`
      values.set(values.has(spare) ? `${spare}.${values.size}` : spare, values.get(name)!)
    }
    values.set(name, value)
  }
  return new Secrets(values)
}
