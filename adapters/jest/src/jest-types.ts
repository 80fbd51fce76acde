// The parts of Jest that the adapter touches, as they are in both 29.7 and 30.
import type { Wiring } from '@proofrun/sdk/wiring'

/** A config as the user writes it. */
export interface UserConfig {
  [key: string]: unknown
  rootDir?: string
  projects?: (string | UserConfig)[]
}

/** What an e2e project's config carries for its runner. */
export interface ProjectSettings {
  wiring: Wiring
  /** Whether the user's config sets `maxWorkers`. Once Jest has read it, there is always a number. */
  limitsWorkers: boolean
}

export type Transform = [pattern: string, transformer: string, options: Record<string, unknown>]

/** A project's config once Jest has merged its preset and the command line into it. */
export interface ProjectConfig {
  [key: string]: unknown
  rootDir: string
  cwd: string
  cacheDirectory: string
  extensionsToTreatAsEsm: string[]
  resolver?: string
  testEnvironmentOptions: { proofrun?: ProjectSettings }
  transform: Transform[]
  transformIgnorePatterns: string[]
}

export interface GlobalConfig {
  [key: string]: unknown
  bail: number
  collectTests?: boolean
  detectOpenHandles: boolean
  maxWorkers: number
  shard?: { shardIndex: number; shardCount: number }
  testNamePattern?: string
  testResultsProcessor?: string
  watch: boolean
  watchAll: boolean
  workerGracefulExitTimeout?: number
}

/** The global config travels to every worker, and unlike a project's is no part of a transform's cache key. */
export interface WorkerConfig extends GlobalConfig {
  proofrun: {
    /** The path of jest-circus's runner. */
    circus: string
    tempDir: string
    /** How long a worker may take to close its browser before Jest ends it by force. */
    closeLimitMs: number
  }
}

export interface TestFile {
  path: string
  context: { config: ProjectConfig; moduleMap: unknown; resolver: unknown }
}

export interface FileResult {
  numFailingTests: number
  testExecError?: unknown
  testFilePath: string
}

export interface AggregatedResult {
  success: boolean
  testResults: FileResult[]
}

export interface Watcher {
  isInterrupted(): boolean
  on(event: 'change', listener: () => void): unknown
}

export type Listener = (payload: unknown[]) => unknown

export interface JestRunner {
  on(event: string, listener: Listener): () => void
  runTests(tests: TestFile[], watcher: Watcher, options: { serial: boolean }): Promise<void>
}

type Declare = (title: string, body: () => unknown, timeout?: number) => void

export interface CircusGlobals {
  describe: Declare
  test: Declare & { skip: Declare }
}

export type CircusEvent =
  | { name: 'setup'; runtimeGlobals: CircusGlobals }
  | { name: 'add_test'; asyncError: Error }
  | { name: 'run_start' | 'add_hook' | 'start_describe_definition' }
  | { name: 'test_done'; test: { fn: unknown; status: string; errors: unknown[] } }
  | { name: 'error'; error: unknown }

export interface CircusState {
  rootDescribeBlock: { children: unknown[]; hooks: unknown[]; tests: unknown[] }
}

export interface Environment {
  global: typeof globalThis
  handleTestEvent?(event: CircusEvent, state: CircusState): unknown
}

export interface Runtime {
  requireModule(from: string, ...rest: unknown[]): unknown
  unstable_importModule(from: string, ...rest: unknown[]): Promise<unknown>
}

export type Framework = (
  globalConfig: WorkerConfig,
  config: ProjectConfig,
  environment: Environment,
  runtime: Runtime,
  testPath: string,
  send: unknown,
) => Promise<FileResult>
