import { createHash } from 'node:crypto'
import { mkdirSync, readdirSync } from 'node:fs'
import path from 'node:path'
import { writeAtomically } from '@proofrun/results'
import { ENTRIES, OWN_FILES } from '../entries.ts'
import type { ProjectConfig, Transform } from '../jest-types.ts'
import { manifestOf } from './nearest.ts'
import type { TransformerOptions } from './transformer.ts'

const SCRIPT = '\\.[cm]?[jt]sx?$'
const BABEL_CONFIG = /^(?:babel\.config\.|\.babelrc)/
/**
 * Older syntax will not do. A test names its fixtures by destructuring them, and a function that
 * `evaluate` sends to the page leaves the compiler's helpers behind.
 */
const TYPESCRIPT_TARGET = 'es2021'

const isFrom = (name: string, [, transformer]: Transform): boolean =>
  transformer.includes(`${path.sep}${name}${path.sep}`)

const ours = (pattern: string, options: TransformerOptions): Transform => [
  pattern,
  ENTRIES.transformer,
  { ...options },
]

function hasBabelConfig({ rootDir, cwd }: ProjectConfig): boolean {
  return [rootDir, cwd].some(
    (folder) => manifestOf(folder).babel || readdirSync(folder).some((name) => BABEL_CONFIG.test(name)),
  )
}

/** ts-jest takes compiler options or a path, so a path can be given further options only by extending it. */
function withTarget(tsconfig: unknown, { rootDir, cacheDirectory }: ProjectConfig): unknown {
  if (typeof tsconfig !== 'string') return { ...(tsconfig as object), target: TYPESCRIPT_TARGET }
  const base = path.resolve(rootDir, tsconfig.replace('<rootDir>', '.'))
  const file = path.join(cacheDirectory, `proofrun-${createHash('sha1').update(base).digest('hex')}.json`)
  mkdirSync(cacheDirectory, { recursive: true })
  writeAtomically(file, JSON.stringify({ extends: base, compilerOptions: { target: TYPESCRIPT_TARGET } }))
  return file
}

function adapt(transform: Transform, project: ProjectConfig): Transform {
  const [pattern, transformer, options] = transform
  if (isFrom('ts-jest', transform)) {
    const tsconfig = withTarget(options.tsconfig, project)
    return [pattern, transformer, { ...options, tsconfig, diagnostics: false }]
  }
  if (!isFrom('babel-jest', transform)) return transform
  // Jest names babel-jest by default. With no settings it has nothing to apply.
  const isSetUp = Object.keys(options).length > 0 || hasBabelConfig(project)
  return ours(pattern, isSetUp ? { babel: { transformer, options } } : {})
}

/** The user's transforms, and ours for whatever they leave. */
export function transformOptions(project: ProjectConfig): Partial<ProjectConfig> {
  const transforms = [...project.transform.map((each) => adapt(each, project)), ours(SCRIPT, {})]
  const isOurs = (extension: string): boolean =>
    transforms.find(([pattern]) => new RegExp(pattern).test(`a${extension}`))?.[1] === ENTRIES.transformer
  const modules = manifestOf(project.rootDir).type === 'module' ? ['.mts', '.ts', '.tsx'] : ['.mts']
  return {
    // What the user's transforms ignore comes to ours, which converts ES modules and nothing else.
    transform: [
      ...project.transformIgnorePatterns.map((pattern) => ours(pattern, { dependencies: true })),
      ...transforms,
    ],
    transformIgnorePatterns: [OWN_FILES],
    // Jest heeds this only under --experimental-vm-modules.
    extensionsToTreatAsEsm: [...new Set([...project.extensionsToTreatAsEsm, ...modules.filter(isOurs)])],
  }
}
