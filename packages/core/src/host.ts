import type { Failure, NewEvent } from '@proofrun/results'
import type { BrowserPool } from './browser/pool.ts'
import type { ContextOptions } from './browser/types/context.ts'
import type { Locks } from './locks.ts'
import type { Extension } from './ports/extension.ts'
import type { Secrets } from './secrets/secrets.ts'
import type { Sources } from './source/sources.ts'

/** In milliseconds. 0 is no limit. */
export interface Timeouts {
  test: number
  action: number
  navigation: number
  assertion: number
  cleanup: number
  ai: number
}

/** One of the settings that every test runs under. */
export interface Variant {
  profile: string
  /** The target's name. Absent in a project that names none. */
  target?: string
  /** The target's browser, which its variants share. */
  browsers: BrowserPool
  /** Shown after each title, where there are several profiles or targets. */
  label?: string
  baseURL?: string
  /** What the target emulates. Its options go over the config's `use`. */
  device?: { name: string; options: ContextOptions }
  /** The config's apps, as they are for a test under this variant. */
  apps?: Record<string, Variant>
  /** Set on the variant of an app. One that names no profile has the test's, but not its login. */
  app?: { name: string; hasProfile: boolean }
}

/** Everything that core needs from the process it runs in. */
export interface Host {
  runDir: string
  /** Which of the runner's workers this is, from 0. */
  workerSlot: number
  timeouts: Timeouts
  retries: number
  overlap: number
  requireAssertions: boolean
  /** Values of option fixtures, from the config. */
  use: Record<string, unknown>
  variants: Variant[]
  extensions: Extension[]
  /** One for each target. */
  pools: BrowserPool[]
  locks: Locks
  secrets: Secrets
  sources: Sources
  /** Aborts, with an `interrupted` error, when the run is stopped. */
  stopSignal: AbortSignal
  /** Appends to the event log before it returns. */
  emit(event: NewEvent): void
  /** Has the process ended from outside its thread, unless the returned function is called within `ms`. */
  guard(ms: number, attemptId: string, failure: Failure): () => void
}
