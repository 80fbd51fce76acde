import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { messageOf, usageError } from '@proofrun/results'
import type { createJiti, Jiti } from 'jiti'

/** Node's own type stripping fails on CommonJS projects, enums and imports without an extension. */
export function loaderFor(configFile: string): Jiti {
  const jiti = createRequire(import.meta.url)('jiti') as { createJiti: typeof createJiti }
  return jiti.createJiti(configFile, { moduleCache: false, interopDefault: false, tsconfigPaths: true })
}

/** Undefined for an ES module with no default export. */
export function defaultExportOf(loaded: unknown): unknown {
  const namespace = loaded as
    | { default?: unknown; __esModule?: boolean; [Symbol.toStringTag]?: string }
    | undefined
  const isModule = namespace?.__esModule ?? namespace?.[Symbol.toStringTag] === 'Module'
  return isModule ? defaultExportOf(namespace?.default) : loaded
}

/** The text of each config as this process first loaded it. */
const firstTexts = new Map<string, string>()

/** jiti leaves JavaScript to Node, which keeps a module for good. A server must see the file as it is now. */
async function importAfresh(configFile: string): Promise<unknown> {
  const text = readFileSync(configFile, 'utf8')
  if (!firstTexts.has(configFile)) firstTexts.set(configFile, text)
  const loader = loaderFor(configFile)
  if (firstTexts.get(configFile) === text) return loader.import(configFile)
  return loader.evalModule(text, { filename: configFile, async: true, forceTranspile: true })
}

/** What a config file exports, not yet validated. */
export async function importConfig(configFile: string): Promise<unknown> {
  if (!existsSync(configFile))
    throw usageError(`There is no Proofrun config at ${configFile}. Correct the adapter's \`config\` option.`)
  const name = path.basename(configFile)
  let given: unknown
  try {
    given = await defaultExportOf(await importAfresh(configFile))
  } catch (error) {
    throw usageError(
      `${name} could not be loaded: ${stripVTControlCharacters(messageOf(error)).split('\nRequire stack:')[0]}`,
    )
  }
  if (given === undefined)
    throw usageError(`${name} exports no config. End it with: export default defineConfig({…})`)
  return given
}
