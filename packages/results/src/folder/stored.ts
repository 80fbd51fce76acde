import { readFileSync } from 'node:fs'
import { z } from 'zod'
import { messageOf, usageError } from '../error.ts'
import { SCHEMA_VERSION } from '../schema/result.ts'

/** Validates something Proofrun stored earlier. Unknown keys are ignored; a higher version is refused. */
export function parseStored<Schema extends z.ZodType>(
  schema: Schema,
  json: unknown,
  where: string,
  newestVersion: number = SCHEMA_VERSION,
): z.output<Schema> {
  const version = (json as { schemaVersion?: unknown } | null)?.schemaVersion
  if (typeof version === 'number' && version > newestVersion) {
    throw usageError(
      `${where} has format version ${version}, and this Proofrun reads up to ${newestVersion}. Upgrade Proofrun.`,
    )
  }
  const parsed = schema.safeParse(json)
  if (parsed.success) return parsed.data
  const { path, message } = parsed.error.issues[0]!
  throw usageError(`${where} is not valid at ${z.core.toDotPath(path) || 'its top level'}: ${message}.`)
}

/** Reads UTF-8 text without its byte order mark. */
export function readText(file: string): string {
  return new TextDecoder().decode(readFileSync(file))
}

export function readJson(file: string): unknown {
  return orUsageError(file, () => JSON.parse(readText(file)))
}

export function parseJson(text: string, where: string): unknown {
  return orUsageError(where, () => JSON.parse(text))
}

function orUsageError(where: string, parse: () => unknown): unknown {
  try {
    return parse()
  } catch (error) {
    throw usageError(`${where} could not be read as JSON: ${messageOf(error)}.`)
  }
}
