import { readFile } from 'node:fs/promises'
import { type Attempt, type ContextOptions, LATE, type Secrets, type Session, within } from '@proofrun/core'
import { formatDuration, type Recording, saveArtifact } from '@proofrun/results'
import { unsupported, withheld } from './gaps.ts'

const LIMIT_MS = 60_000
const SEARCH_LIMIT_MB = 250

/** Contexts that are being traced. Tests that overlap may share one from `beforeAll`. */
const busy = new WeakSet<Session>()

async function limited<Value>(work: Promise<Value>): Promise<Value> {
  const value = await within(LIMIT_MS, work)
  if (value === LATE) throw new Error(`the browser did not answer within ${formatDuration(LIMIT_MS)}.`)
  return value
}

export function holdsLogin({ storageState: state, httpCredentials, proxy }: ContextOptions): boolean {
  if (httpCredentials || proxy?.password || typeof state === 'string') return true
  return !!state && [state.cookies, state.origins].some((list) => list?.length)
}

/** A value can reach a page without its handle: from `process.env`, or from the app itself. */
async function refuseSecretsIn(zip: Buffer, secrets: Secrets): Promise<void> {
  const { unzipSync } = await import('fflate')
  let bytes = 0
  const files = unzipSync(zip, {
    filter({ name, originalSize }) {
      if (/\.(?:jpe?g|png|webp)$/.test(name)) return false
      if ((bytes += originalSize) <= SEARCH_LIMIT_MB * 2 ** 20) return true
      throw withheld('trace', `it is over ${SEARCH_LIMIT_MB} MB, too much to search for secrets`)
    },
  })
  const decoder = new TextDecoder()
  if (Object.values(files).some((content) => secrets.count(decoder.decode(content)) > 0))
    throw withheld('trace', 'it holds a secret')
}

/** The trace of one browser context, for one attempt. */
export class Trace {
  /** Undefined once the trace has begun, or failed to. */
  starting: Promise<unknown> | undefined
  readonly #session: Session
  readonly #attempt: Attempt
  readonly #file: string
  readonly #started: Promise<(file: string) => Promise<void>>
  #written: Promise<void> | undefined

  /** With a `refusal`, nothing is traced. */
  constructor(session: Session, attempt: Attempt, file: string, refusal: Error | undefined) {
    this.#session = session
    this.#attempt = attempt
    this.#file = file
    this.#started = refusal ? Promise.reject(refusal) : this.#start()
    this.starting = this.#started.catch(() => {}).finally(() => (this.starting = undefined))
  }

  /** Never rejects: `keep` tells what went wrong. */
  finish(): Promise<void> {
    this.#written ??= this.#started.then((stop) =>
      limited(stop(this.#file)).finally(() => busy.delete(this.#session)),
    )
    return this.#written.catch(() => {})
  }

  async keep(recordSecrets: boolean): Promise<Recording> {
    const { host, usedSecret } = this.#attempt
    await this.#written
    if (usedSecret && !recordSecrets) throw withheld('trace', 'the test used a secret')
    if (this.#session.stateWasSet && !recordSecrets)
      throw withheld('trace', 'setStorageState may have loaded a saved login')
    const zip = await readFile(this.#file)
    if (!recordSecrets && !host.secrets.isEmpty) await refuseSecretsIn(zip, host.secrets)
    return { kind: 'trace', path: saveArtifact(host.runDir, zip, 'zip') }
  }

  async #start(): Promise<(file: string) => Promise<void>> {
    const context = this.#session.driver!
    if (!context.trace) throw unsupported('trace')
    if (busy.has(this.#session))
      throw new Error('an overlapping test was tracing the same context. Use test.describe.serial.')
    busy.add(this.#session)
    return limited(context.trace(this.#attempt.host.secrets.mask(this.#attempt.test.testId)))
  }
}
