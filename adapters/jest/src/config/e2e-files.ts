import path from 'node:path'
import { type AdapterOptions, isWanted, wire, type Wiring } from '@proofrun/sdk/wiring'
import picomatch from 'picomatch'

const posix = (file: string): string => file.replaceAll(path.sep, '/')
const escapeGlob = (text: string): string => text.replaceAll(/[!()*?[\]{}]/g, '\\$&')

function anyOf(globs: string[]): string {
  // Jest turns each plain slash of a pattern into the platform's separator.
  const sources = globs.map((glob) => picomatch.makeRe(glob, { dot: true }).source.replaceAll('\\/', '/'))
  return sources.length > 0 ? `(?:${sources.join('|')})` : '(?!)'
}

/** The e2e files of one project, in the forms that Jest's options take. */
export class E2eFiles {
  /** Where the Jest config is. */
  readonly folder: string
  readonly wiring: Wiring
  /** Absolute, so that they hold whatever a project's `rootDir` is. */
  readonly globs: string[]
  /** A regular expression for their absolute paths. */
  readonly pattern: string
  readonly isWanted: boolean

  constructor(folder: string, options: AdapterOptions) {
    this.folder = folder
    this.wiring = wire(folder, options)
    const absolute = (glob: string): string => path.posix.join(escapeGlob(posix(folder)), glob)
    const { globs } = this.wiring
    const excluded = globs.filter((glob) => glob.startsWith('!')).map((glob) => absolute(glob.slice(1)))
    this.globs = globs.filter((glob) => !glob.startsWith('!')).map(absolute)
    this.pattern = `^(?!${anyOf(excluded)})${anyOf(this.globs)}`
    this.isWanted = isWanted(options, picomatch(globs))
  }

  /** The folder to search for them. */
  get searchRoot(): string {
    const { root } = this.wiring
    const isInside = !path.relative(this.folder, root).startsWith('..')
    return isInside || this.wiring.globs.some((glob) => glob.startsWith('..')) ? root : this.folder
  }
}
