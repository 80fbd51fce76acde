// The transformer of e2e files and of what they import.
import { createHash } from 'node:crypto'
import { requireDefault } from '../default-export.ts'
import { compile, compilerKey, type Compiled, hasModuleSyntax, type Target } from './compile.ts'

export interface TransformerOptions {
  /** For files that the user's transforms ignore. */
  dependencies?: boolean
  /** The user's babel-jest, which goes first. */
  babel?: { transformer: string; options: object }
}

interface Transformer {
  getCacheKey(source: string, file: string, target: Target): string
  process(source: string, file: string, target: Target): Compiled
}

interface Factory {
  createTransformer(options: object): Transformer | Promise<Transformer>
}

const needsConverting = (code: string, { supportsStaticESM }: Target): boolean =>
  !supportsStaticESM && hasModuleSyntax(code)

const hash = (...parts: unknown[]): string => createHash('sha1').update(JSON.stringify(parts)).digest('hex')

const plain: Transformer = {
  getCacheKey: (source, file, target) => hash(source, file, compilerKey(file, target)),
  process: compile,
}

const forDependencies: Transformer = {
  getCacheKey: (source, file, target) => hash('dependency', plain.getCacheKey(source, file, target)),
  process(source, file, target) {
    const converts = /\.[cm]?tsx?$/.test(file) || (/\.m?js$/.test(file) && needsConverting(source, target))
    return converts ? compile(source, file, target) : { code: source }
  },
}

/** A Babel config that was written for JavaScript unit tests may know nothing of types or of `import`. */
function after(babel: Transformer): Transformer {
  return {
    getCacheKey: (...args) => hash(babel.getCacheKey(...args), plain.getCacheKey(...args)),
    process(source, file, target) {
      try {
        const output = babel.process(source, file, target)
        return needsConverting(output.code, target) ? compile(output.code, file, target) : output
      } catch (error) {
        if ((error as { code?: string }).code !== 'BABEL_PARSE_ERROR') throw error
        return compile(source, file, target)
      }
    },
  }
}

export default {
  async createTransformer({ dependencies, babel }: TransformerOptions): Promise<Transformer> {
    if (!babel) return dependencies ? forDependencies : plain
    const options = { targets: { node: 'current' }, ...babel.options }
    return after(await requireDefault<Factory>(babel.transformer).createTransformer(options))
  },
}
