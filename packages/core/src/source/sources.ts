import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { inspect, stripVTControlCharacters, types } from 'node:util'
import {
  type Failure,
  type FailureClass,
  isProofrunError,
  type Location,
  relativePath,
  truncate,
} from '@proofrun/results'
import type { Frame, MapFrame } from '../ports/runner.ts'
import type { Secrets } from '../secrets/secrets.ts'
import { withAdvice } from './advice.ts'
import { codeFrame } from './code-frame.ts'

const MESSAGE_LIMIT = 20_000
const FRAME_LINE = /^\s+at (?:async )?(?:.*? \()?((?:file:\/\/|\/|[A-Za-z]:[\\/]).*?):(\d+):(\d+)\)?$/

/** A stack, taken where the user called us. */
export interface CallSite {
  stack?: string
}

export function captureCallSite(): CallSite {
  const site = {}
  const limit = Error.stackTraceLimit
  Error.stackTraceLimit = 25
  Error.captureStackTrace(site, captureCallSite)
  Error.stackTraceLimit = limit
  return site
}

/** Finds the user's own lines in stacks, and turns what was thrown into failures. */
export class Sources {
  readonly root: string
  readonly #ownFolder: string
  readonly #secrets: Secrets
  readonly #mapFrame: MapFrame

  /** `ownFolder` holds Proofrun's code, which is not under `node_modules` when the package is linked. */
  constructor(options: { root: string; ownFolder: string; secrets: Secrets; mapFrame?: MapFrame }) {
    this.root = options.root
    this.#ownFolder = options.ownFolder + path.sep
    this.#secrets = options.secrets
    this.#mapFrame = options.mapFrame ?? ((frame) => frame)
  }

  /** The user's frames, innermost first. */
  framesOf({ stack }: CallSite, limit = 8): Location[] {
    const found: Location[] = []
    for (const text of typeof stack === 'string' ? stack.split('\n') : []) {
      const frame = parseFrame(text)
      if (!frame || frame.file.startsWith(this.#ownFolder) || /[\\/]node_modules[\\/]/.test(frame.file))
        continue
      const { file, line, column } = this.#mapFrame(frame)
      if (found.push({ file: relativePath(this.root, file), line, column }) === limit) break
    }
    return found
  }

  locate(site: CallSite): Location | undefined {
    return this.framesOf(site, 1)[0]
  }

  /** `fallback` locates an error whose stack has no line of the user's. */
  failureOf(thrown: unknown, fallback?: Location): Failure {
    const frames = this.framesOf((thrown as CallSite | null | undefined) ?? {})
    const location = frames[0] ?? fallback
    const frame = location && codeFrame(path.resolve(this.root, location.file), location, this.#secrets)
    const details = {
      ...(isProofrunError(thrown) && thrown.details),
      ...(frame && { codeFrame: frame }),
      ...(frames.length > 1 && { stack: frames }),
    }
    return this.#secrets.maskData({
      class: classOf(thrown),
      message: truncate(
        this.#secrets.mask(withAdvice(stripVTControlCharacters(describe(thrown)))),
        MESSAGE_LIMIT,
      ),
      ...(location && { location }),
      ...(Object.keys(details).length > 0 && { details }),
    })
  }
}

function parseFrame(text: string): Frame | undefined {
  const [, name, line, column] = FRAME_LINE.exec(text) ?? []
  if (name === undefined) return undefined
  const file = name.startsWith('file:') ? fileURLToPath(name) : name
  return { file: path.normalize(file), line: Number(line), column: Number(column) }
}

function classOf(thrown: unknown): FailureClass {
  if (isProofrunError(thrown)) return thrown.failureClass
  return types.isNativeError(thrown) && thrown.name === 'AssertionError' ? 'check_failed' : 'test_error'
}

function describe(thrown: unknown, depth = 0): string {
  if (typeof thrown === 'string') return thrown
  const { name, message, cause } = (thrown ?? {}) as Partial<Error>
  if (typeof message !== 'string') return `A value that is not an Error was thrown: ${inspect(thrown)}`
  const plain = isProofrunError(thrown) || name === undefined || (name === 'Error' && message !== '')
  const own = plain ? message : `${name}: ${message}`
  return cause === undefined || depth > 4 ? own : `${own}\nCaused by: ${describe(cause, depth + 1)}`
}
