import { execFile } from 'node:child_process'
import { readdirSync } from 'node:fs'
import path from 'node:path'
import { promisify } from 'node:util'
import picomatch from 'picomatch'
import type { RunnerName } from '../project/runner-names.ts'
import { readExact } from './files.ts'
import { installedIn, type Layout, packageAt } from './layout.ts'

/** The extensions of new files. */
export interface Language {
  /** For the Proofrun config and the first test. */
  extension: string
  vitestConfig: string
  /** Why a TypeScript project gets JavaScript. */
  reason?: string
}

interface TsConfig {
  compilerOptions?: Record<string, unknown>
  include?: string[]
  exclude?: string[]
  files?: string[]
}

const NEW_FILES = ['proofrun.config.ts', 'e2e/example.e2e.ts']

/** As the project's own compiler reads it, with `extends` resolved. Undefined if that cannot. */
async function readTsConfig(root: string, file: string): Promise<TsConfig | undefined> {
  const folder = installedIn(root, 'typescript')
  if (!folder) return undefined
  const args = [path.join(folder, String(packageAt(folder).bin.tsc)), '--showConfig', '--project', file]
  try {
    const { stdout } = await promisify(execFile)(process.execPath, args, {
      cwd: root,
      timeout: 60_000,
      maxBuffer: 2 ** 26,
    })
    // It lists `files` whether or not the config does, and leaves out the `include` that applies without them.
    const include = readExact(path.join(root, file))?.includes('"files"') ? [] : ['**/*']
    return { include, ...(JSON.parse(stdout) as TsConfig) }
  } catch {
    return undefined
  }
}

function takesNewFiles({ include = [], exclude = [] }: TsConfig): boolean {
  const globs = (patterns: string[]): string[] =>
    patterns.flatMap((pattern) => [path.posix.normalize(pattern), path.posix.join(pattern, '**')])
  return NEW_FILES.some((file) => picomatch(globs(include), { ignore: globs(exclude) })(file))
}

/** What would go wrong if this config compiled the new files. */
function harmOf(
  { compilerOptions: options = {}, files = [] }: TsConfig,
  isModule: boolean,
): string | undefined {
  const { rootDir, outDir, noEmit, skipLibCheck, verbatimModuleSyntax } = options
  if (typeof rootDir === 'string' && !/^[./]+$/.test(rootDir)) return 'they would lie outside its rootDir'
  const folders = new Set(files.map((file) => path.posix.dirname(path.posix.normalize(file)).split('/')[0]))
  if (outDir && !noEmit && !rootDir && folders.size === 1 && !folders.has('.'))
    return 'they would move what it writes to outDir'
  if (!skipLibCheck) return "without skipLibCheck it would check Proofrun's types against its own lib"
  if (verbatimModuleSyntax && !isModule && /^(?:node|commonjs)/i.test(String(options.module)))
    return 'it allows no import statement in a CommonJS file'
  return undefined
}

/** TypeScript for a project that has it, unless the new files could break its `tsc`. */
export async function languageOf({ root, packageJson }: Layout, runner: RunnerName): Promise<Language> {
  const isModule = packageJson.type === 'module'
  const [js, ts] = isModule ? ['js', 'ts'] : ['mjs', 'mts']
  const names = readdirSync(root).filter((name) => /^tsconfig(?:\..+)?\.json$/.test(name))
  if (names.length === 0) return { extension: runner === 'jest' ? 'js' : js, vitestConfig: js }

  let vitestConfig = ts
  for (const name of names) {
    const config = await readTsConfig(root, name)
    if (!config || !takesNewFiles(config)) continue
    // The types of vitest/config need a module resolution that not every project has.
    vitestConfig = js
    const harm = harmOf(config, isModule)
    if (harm)
      return {
        extension: 'mjs',
        vitestConfig,
        reason: `The new files are JavaScript, because ${name} would compile them as TypeScript, and ${harm}.`,
      }
  }
  return { extension: 'ts', vitestConfig }
}
