import { existsSync } from 'node:fs'
import path from 'node:path'
import { parseEnv } from 'node:util'
import { Secrets } from '@proofrun/core'
import { readText, usageError } from '@proofrun/results'
import type { Config } from './config.ts'

/** A shorter value would be masked in the middle of ordinary words and numbers. */
const SHORTEST = 4
const LONGEST = 20_000

/**
 * The environment wins over the file. Either may be missing, as a developer has the one and CI the
 * other: a secret with no value is an error only for the test that asks for it.
 */
export function readSecrets(root: string, { file, env = [] }: NonNullable<Config['secrets']>): Secrets {
  const stored =
    file !== undefined && existsSync(path.resolve(root, file)) ? readText(path.resolve(root, file)) : ''
  const given = [
    ...Object.entries(parseEnv(stored)),
    ...env.map((name) => [name, process.env[name]] as const),
  ]
  const values = new Map<string, string>()
  for (const [name, value] of given) {
    if (!value) continue
    // Not quoted in the message: on a malformed line the "name" may hold a value.
    if (!/^[\w.-]+$/.test(name))
      throw usageError(
        `Each line of ${file} must be name=value, with a name of letters, digits, dots, dashes and underscores.`,
      )
    if (value.trim().length < SHORTEST || value.length > LONGEST) {
      throw usageError(
        `The secret "${name}" cannot be masked: it must have from ${SHORTEST} to ${LONGEST} characters.`,
      )
    }
    if (values.has(name) && values.get(name) !== value) values.set(`${name}.replaced`, values.get(name)!)
    values.set(name, value)
  }
  return new Secrets(values)
}
