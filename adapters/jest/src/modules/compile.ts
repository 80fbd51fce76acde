import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import type * as Esbuild from 'esbuild'
import { nearest } from './nearest.ts'

/** How Jest is going to load the file. */
export interface Target {
  supportsStaticESM: boolean
  supportsDynamicImport: boolean
}

export interface Compiled {
  code: string
  map?: object
}

const require = createRequire(import.meta.url)
const LOADERS: Record<string, Esbuild.Loader> = { '.ts': 'ts', '.mts': 'ts', '.cts': 'ts', '.tsx': 'tsx' }

const MODULE_SYNTAX =
  /(?:^|[;}])\s*(?:import(?:\s+[\w$]|\s*["'*{])|export(?:\s+\w|\s*[*{]))|\bimport\.meta\b/m

export const hasModuleSyntax = (code: string): boolean => MODULE_SYNTAX.test(code)

let ownVersion: string[] | undefined

const tsconfigOf = (file: string): string | undefined =>
  path.extname(file) in LOADERS ? nearest('tsconfig.json', path.dirname(file)) : undefined

/** All that the output depends on besides the file. */
export function compilerKey(file: string, { supportsStaticESM, supportsDynamicImport }: Target): unknown {
  const tsconfig = tsconfigOf(file)
  ownVersion ??= [require.resolve('esbuild/package.json'), fileURLToPath(import.meta.url)].map((each) =>
    createHash('sha1').update(readFileSync(each)).digest('hex'),
  )
  const settings = tsconfig && readFileSync(tsconfig, 'utf8')
  return [ownVersion, process.version, settings, supportsStaticESM, supportsDynamicImport]
}

function asCommonJs(source: string, file: string, { supportsDynamicImport }: Target): Esbuild.BuildOptions {
  const meta = { url: pathToFileURL(file).href, filename: file, dirname: path.dirname(file) }
  return {
    format: 'cjs',
    // A module is strict, and may declare the names that Jest passes to CommonJS code, such as `__dirname`.
    ...(hasModuleSyntax(source) && { banner: { js: '"use strict"; {' }, footer: { js: '}' } }),
    supported: { 'dynamic-import': supportsDynamicImport },
    define: Object.fromEntries(
      Object.entries(meta).map(([key, value]) => [`import.meta.${key}`, JSON.stringify(value)]),
    ),
  }
}

/** esbuild's own error has the place in its text alone. */
function located(error: unknown, file: string): unknown {
  const { text, location } = (error as Partial<Esbuild.BuildFailure>).errors?.[0] ?? {}
  if (!text || !location) return error
  const advice = text.startsWith('Top-level await')
    ? '. Under Jest it needs an ES module and NODE_OPTIONS=--experimental-vm-modules.'
    : ''
  const where = location.file === '<stdin>' ? file : path.resolve(location.file)
  const placed = new SyntaxError(text + advice)
  placed.stack = `SyntaxError: ${placed.message}\n    at ${where}:${location.line}:${location.column + 1}`
  return placed
}

/** Strips types, and turns modules into the kind that Jest is going to load. */
export function compile(source: string, file: string, target: Target): Compiled {
  try {
    // From stdin, esbuild does not give `default` imports Node's meaning, which is wrong for converted modules.
    const { outputFiles } = (require('esbuild') as typeof Esbuild).buildSync({
      stdin: {
        contents: source,
        resolveDir: path.dirname(file),
        loader: LOADERS[path.extname(file)] ?? 'jsx',
      },
      ...(target.supportsStaticESM ? { format: 'esm' } : asCommonJs(source, file, target)),
      tsconfig: tsconfigOf(file),
      jsx: 'automatic',
      platform: 'node',
      target: `node${process.versions.node}`,
      sourcemap: 'external',
      sourcesContent: false,
      outfile: `${file}.js`,
      write: false,
      logLevel: 'silent',
    })
    const textOf = (extension: string): string =>
      outputFiles.find((output) => output.path.endsWith(extension))!.text
    return { code: textOf('.js'), map: { ...(JSON.parse(textOf('.map')) as object), sources: [file] } }
  } catch (error) {
    throw located(error, file)
  }
}
