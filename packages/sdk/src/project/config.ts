import type { AiConfig } from '@proofrun/ai'
import type { ContextOptions, Driver, TextMatch, Timeouts } from '@proofrun/core'
import type { Profile, ReadOnlyRequest, Signin } from '@proofrun/profiles'
import type { Reporter } from '@proofrun/results'
import type { ScreenshotsConfig } from '@proofrun/visual'
import type { KnowledgeConfig } from './knowledge.ts'

export interface WebServer {
  /** Run by the shell, from the project root. It is stopped, with all it started, when the run ends. */
  command: string
  /** The server is ready once this answers with a status below 404. */
  url: string
  /** Uses a server that already answers at `url`. Without it, one that does is an error. */
  reuseExistingServer?: boolean
  /** Milliseconds to wait for `url`. 60 000 by default. */
  timeout?: number
  cwd?: string
  env?: Record<string, string | undefined>
}

/** What the final page of every matching test must satisfy. Test code can neither catch nor waive it. */
export interface HostCheck {
  id: string
  /** A part of its URL. */
  url?: TextMatch
  /** Text that it shows. */
  text?: TextMatch
  /** Text that it does not show. */
  absent?: TextMatch
  /** A regular expression over test ids. A string also matches as plain text. All tests by default. */
  tests?: TextMatch
}

export interface PrepareContext {
  profile: Profile
  testId: string
  retry: number
}

/** Seeds state before each attempt. */
export interface Preparation {
  id: string
  run(context: PrepareContext): unknown
  /** Runs after the attempt if `run` succeeded. `value` is what that gave. */
  undo?(context: PrepareContext & { value: unknown }): unknown
}

export interface DiagnosticsConfig {
  /** Findings that fail a test which would otherwise pass. */
  strict?: {
    pageErrors?: boolean
    consoleErrors?: boolean
    /** Responses with a status of 400 or more. */
    httpErrors?: boolean
    /** Findings whose text or URL holds one of these are let through. */
    allow?: TextMatch[]
  }
  /** A capture that dropped records or was cut short is then an error. */
  requireComplete?: boolean
  /** Scans each test's final page with axe-core. What it finds is evidence, and fails no test. */
  a11y?: boolean
}

/** A Playwright server. No message or stored file shows more of it than its host and port. */
export interface Endpoint {
  /** A `ws://` or `wss://` address. A run that selects the target is refused without one. */
  url: string | undefined
  headers?: Record<string, string>
  /** Milliseconds to wait for the connection, up to 60 000. 20 000 by default. */
  timeout?: number
}

/**
 * A browser that tests run in.
 *
 * @example targets: { remote: { driver: 'playwright', connect: process.env.BROWSER_ENDPOINT } }
 */
export type Target = PlaywrightTarget | WebDriverTarget | OwnTarget

/** Runs on a driver of your own, written against `proofrun/driver`. Experimental. */
export interface OwnTarget {
  driver: Driver
}

export interface PlaywrightTarget {
  driver: 'playwright'
  /** `firefox` and `webkit` are Playwright's own builds. */
  browser?: 'chromium' | 'firefox' | 'webkit'
  /** A name from `devices`, such as `Pixel 7`. It is emulated, and the result says so. */
  device?: string
  /** Uses the browser of a Playwright server. Without this key, one is started on this machine. */
  connect?: string | Endpoint | undefined
}

/** Needs the package webdriverio. */
export interface WebDriverTarget {
  driver: 'webdriver'
  /** Chromium by default, on this machine. With `url` it stands for the capability `browserName`. */
  browser?: 'chromium' | 'firefox' | 'webkit'
  /** A Selenium Grid, a cloud or an Appium server. Without this key, the browser's driver program is started here. */
  url?: string | undefined
  capabilities?: Record<string, unknown>
  /** Milliseconds to wait for a session at `url`, up to 80 000. 30 000 by default. */
  timeout?: number
}

/**
 * A further app or user, which a test gets as a page of its own.
 *
 * @example apps: { admin: { baseURL: 'http://127.0.0.1:3001', profile: 'staff' } }
 */
export interface App {
  /** By default that of its `profile`, or else the test's. */
  baseURL?: string
  /** A name from `targets`. By default the test's. */
  target?: string
  /** The id of the profile whose login it starts with. Without one it starts signed out. */
  profile?: string
}

export type RecordingMode = 'off' | 'on' | 'retain-on-failure' | 'on-retry'

export interface Config {
  /** Where `page.goto('/path')` goes in a project without `profiles.yaml`. */
  baseURL?: string
  webServer?: WebServer | WebServer[]
  /** Globs of the e2e files, from the project root. Write it in the config file itself. */
  testMatch?: string | string[]
  /** `run` bounds the whole run. */
  timeouts?: Partial<Timeouts & { run: number }>
  retries?: number
  /** A test that passes only on a retry fails the run. */
  failOnFlaky?: boolean
  /** How many test files run at once, each worker with its own browser. */
  workers?: number
  /** How many tests of one file run at once, each in its own browser context. */
  overlap?: number
  /** Every test runs once on each of these. One local Chromium by default. */
  targets?: Record<string, Target>
  /** What tests can name in their `apps` option. */
  apps?: Record<string, App>
  /** Options of the browser context, and values for the options that `test.extend` adds. */
  use?: ContextOptions & Record<string, unknown>
  /** `[junit(), html()]` by default. */
  reporters?: Reporter[]
  /** `.proofrun` by default. */
  outputDir?: string
  /** False lets a test pass without an assertion. */
  requireAssertions?: boolean
  hostChecks?: HostCheck[]
  prepare?: Preparation[]
  diagnostics?: DiagnosticsConfig
  /** A video of each attempt, encoded by the system's ffmpeg. With `required`, a run that lacks one cannot pass. */
  recording?: RecordingMode | 'required'
  /** A Playwright trace of each browser context. */
  trace?: RecordingMode
  /** Keeps videos and traces that hold a secret or a login. Nothing in them is masked. */
  recordSecrets?: boolean
  /** A file of `name=value` lines, and names of environment variables. Their values are masked everywhere. */
  secrets?: { file?: string; env?: string[] }
  /** Signs in a profile that has an account, when no saved login works. It runs once for each profile. */
  signin?: Signin
  /** The environment to use when a run names none. It must be unprotected. */
  defaultEnv?: string
  allowProduction?: boolean
  /** `['staging', 'local']` by default. */
  unprotectedEnvs?: string[]
  /** Requests that the write gate lets through although they are no GET, such as a search. */
  readOnlyRequests?: ReadOnlyRequest[]
  screenshots?: ScreenshotsConfig
  ai?: AiConfig
  /** Runs teach later `ai.act` steps, through records in `proofrun-knowledge/`. */
  knowledge?: boolean | KnowledgeConfig
}
