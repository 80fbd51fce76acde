// Test files load this inside the runner's sandbox, so it imports nothing of the product but types and the bridge.
import type { Ai } from '@proofrun/ai'
import type {
  APIRequest,
  CoreFixtures,
  CoreTestOptions,
  CoreWorkerFixtures,
  ExpectType,
  MergedExpect,
  MergedTest,
  Page,
  Secret,
  TestType,
} from '@proofrun/core'
import type { CaseTestOptions, Profile, ProfileTestOptions } from '@proofrun/profiles'
import type { Result } from '@proofrun/results'
import type { PdfDocument, PdfSource, ScreenshotMatchers } from '@proofrun/visual'
import type { RunSettings } from '../launch/index.ts'
import type { Config } from '../project/config.ts'
import { forward } from './bridge.ts'

export type {
  Ai,
  Judge,
  JudgeAnswer,
  JudgeRequest,
  Pin,
  Planner,
  PlannerAnswer,
  PlannerRequest,
} from '@proofrun/ai'
export type {
  APIRequestContext,
  APIResponse,
  Browser,
  BrowserContext,
  Cleanup,
  ConsoleMessage,
  ContextOptions,
  Cookie,
  Dialog,
  Download,
  FileChooser,
  Fixtures,
  FrameLocator,
  Locator,
  MatcherContext,
  Page,
  Request,
  Response,
  Route,
  Secret,
  TestInfo,
  TestType,
} from '@proofrun/core'
export type { Profile } from '@proofrun/profiles'
export type { PdfDocument, PdfPage } from '@proofrun/visual'
export type { Config, HostCheck } from '../project/config.ts'
export { devices } from './devices.ts'
export type { RunSettings }

/**
 * The type of the `values` fixture. Add your keys to it, or give one file's tests a type of their own:
 *
 * @example
 * const test = base.extend<{ values: { title: string } }>({})
 */
export interface Values {
  [key: string]: unknown
}

/**
 * The names of the config's apps. Add yours, and the `apps` option and fixture take no others:
 *
 * @example
 * declare module 'proofrun' {
 *   interface Apps { admin: Page }
 * }
 */
export interface Apps {}

type AppName = keyof Apps extends never ? string : keyof Apps

export interface TestFixtures extends CoreFixtures {
  ai: Ai
  /** A page for each app in the test's `apps` option, each in a browser context of its own. */
  apps: Record<AppName, Page>
  /** The values of the test's case: the running profile's entry, merged over `default`. */
  values: Values
}

export interface WorkerFixtures extends CoreWorkerFixtures {
  /** The entry of `profiles.yaml` that the test is running under. */
  profile: Profile
}

export interface TestOptions extends CoreTestOptions, CaseTestOptions, ProfileTestOptions {
  /** Names that the `suite` option selects by. */
  suites?: string | string[]
  /** The apps of the config that the test uses. */
  apps?: AppName | AppName[]
}

export type Expect<Custom = object> = ExpectType<ScreenshotMatchers, Custom>

/**
 * Declares a test.
 *
 * @example
 * test('the cart starts empty', async ({ page }) => {
 *   await page.goto('/cart')
 *   await expect(page.getByRole('main')).toContainText('Your cart is empty')
 * })
 */
export const test: TestType<TestFixtures, WorkerFixtures, TestOptions> = forward('test')

/** Asserts on a value at once, or on a page or locator by waiting until the assertion holds. */
export const expect: Expect = forward('expect')

/** A `test` with the fixtures of all the given ones. */
export const mergeTests: <Tests extends unknown[]>(...tests: Tests) => MergedTest<Tests> =
  forward('mergeTests')

/** An `expect` with the custom matchers of all the given ones. */
export const mergeExpects: <Expects extends unknown[]>(
  ...expects: Expects
) => MergedExpect<Expects, ScreenshotMatchers> = forward('mergeExpects')

/**
 * A handle for a secret that the config declares. It prints as `[secret:name]`.
 *
 * @example
 * await page.getByLabel('Password').fill(secret('PASSWORD'))
 */
export const secret: (name: string) => Secret = forward('secret')

/** Makes further API clients, such as one for each user. */
export const request: APIRequest = forward('request')

/**
 * Reads a PDF from its bytes, its download or its path.
 *
 * @example
 * const invoice = await pdf(download)
 * expect(invoice.text).toContain('Total $60.00')
 * await expect(invoice.page(1)).toHaveScreenshot('invoice')
 */
export const pdf: (source: PdfSource) => Promise<PdfDocument> = forward('pdf')

/** Gives `proofrun.config.ts` its types. */
export function defineConfig(config: Config): Config {
  return config
}

/**
 * Runs the project's e2e tests in its own runner, and gives the result whatever its status.
 *
 * @example
 * const { status } = await run({ env: 'staging', tag: ['smoke'] })
 */
export async function run(settings?: RunSettings): Promise<Result> {
  const launcher = new URL('launch.mjs', import.meta.url).href
  return ((await import(/* @vite-ignore */ launcher)) as { run: typeof run }).run(settings)
}
