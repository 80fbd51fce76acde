import type { TestInfo } from '../attempt/test-info.ts'

interface Annotation {
  type: string
  description?: string
}

export interface CoreTestOptions {
  /** Names of outside state. Tests that share one never run together, in any worker. */
  lock?: string | string[]
  /** Milliseconds for the test with its fixtures and `beforeEach` hooks. 0 is no limit. */
  timeout?: number
  retries?: number
  tag?: string | string[]
  annotation?: Annotation | Annotation[]
}

type Body<Args> = (fixtures: Args, info: TestInfo) => unknown

interface Declare<Args, Options> {
  (title: string, body: Body<Args>): void
  (title: string, options: Options, body: Body<Args>): void
}

interface Modify<Args> {
  (condition: (fixtures: Args) => unknown, reason?: string): void
  /** In a test, applies to that test. Elsewhere, to every test of the group. */
  (condition?: boolean, reason?: string): void
}

interface DeclareGroup<Options> {
  (declare: () => void): void
  (titleOrOptions: string | Options, declare: () => void): void
  (title: string, options: Options, declare: () => void): void
}

interface Describe<Options> extends DeclareGroup<Options> {
  only: DeclareGroup<Options>
  skip: DeclareGroup<Options>
  fixme: DeclareGroup<Options>
  /** Tests that depend on each other: they run in order, stop at a failure and are retried as a whole. */
  serial: DeclareGroup<Options> & { only: DeclareGroup<Options> }
  /** An ordinary group. The config's `overlap` decides how many tests of a file run at once. */
  parallel: DeclareGroup<Options> & { only: DeclareGroup<Options> }
  configure(options: Options & { mode?: 'serial' | 'parallel' | 'default' }): void
}

interface DeclareHook<Args> {
  (hook: Body<Args>): void
  (title: string, hook: Body<Args>): void
}

type FixtureValue<Value, Args> =
  | Exclude<Value, (...args: never[]) => unknown>
  | ((fixtures: Args, use: (value: Value) => Promise<void>, info: TestInfo) => unknown)

interface FixtureOptions {
  /** Set up for every test, named or not. */
  auto?: boolean
  /** A default that `test.use` and the config's `use` can replace. */
  option?: boolean
  timeout?: number
  title?: string
  box?: boolean
}

type TestFixture<Value, Args> =
  | FixtureValue<Value, Args>
  | [FixtureValue<Value, Args>, FixtureOptions & { scope?: 'test' }]
type WorkerFixture<Value, Args> = [FixtureValue<Value, Args>, FixtureOptions & { scope: 'worker' }]

/** What `test.extend` and `test.use` take: new fixtures, and replacements for inherited ones. */
export type Fixtures<Test = object, Worker = object, BaseTest = object, BaseWorker = object> = {
  [Name in keyof BaseWorker]?:
    | FixtureValue<BaseWorker[Name], Worker & BaseWorker>
    | WorkerFixture<BaseWorker[Name], Worker & BaseWorker>
} & {
  [Name in keyof BaseTest]?: TestFixture<BaseTest[Name], Test & Worker & BaseTest & BaseWorker>
} & {
  [Name in Exclude<keyof Worker, keyof BaseTest | keyof BaseWorker>]?: WorkerFixture<
    Worker[Name],
    Worker & BaseWorker
  >
} & {
  [Name in Exclude<keyof Test, keyof BaseTest | keyof BaseWorker>]?: TestFixture<
    Test[Name],
    Test & Worker & BaseTest & BaseWorker
  >
}

/** The `test` function, over the fixtures and options that extensions and `test.extend` add. */
export interface TestType<Test, Worker, Options = CoreTestOptions> extends Declare<Test & Worker, Options> {
  /** Runs only the marked tests of this file. Refused while `CI` is set. */
  only: Declare<Test & Worker, Options>
  skip: Declare<Test & Worker, Options> & Modify<Test & Worker>
  fixme: Declare<Test & Worker, Options> & Modify<Test & Worker>
  /** The test passes only if one of its assertions fails. */
  fail: Declare<Test & Worker, Options> & Modify<Test & Worker>
  /** Triples the timeout. */
  slow: Modify<Test & Worker>
  /**
   * One test for each row. `$name`, `%s` and `%#` in the title take the row's values and index.
   *
   * @example
   * test.for([{ term: 'pot' }])('finds $term', async ({ term }, { page }) => {})
   */
  for<const Row>(rows: readonly Row[]): {
    (title: string, body: (row: Row, fixtures: Test & Worker, info: TestInfo) => unknown): void
    (
      title: string,
      options: Options,
      body: (row: Row, fixtures: Test & Worker, info: TestInfo) => unknown,
    ): void
  }
  describe: Describe<Options>
  beforeEach: DeclareHook<Test & Worker>
  afterEach: DeclareHook<Test & Worker>
  /** Runs once for each profile. If it fails, the group's tests are `not_run`. */
  beforeAll: DeclareHook<Test & Worker>
  afterAll: DeclareHook<Test & Worker>
  /** Names a stretch of the test in reports. */
  step<Value>(
    title: string,
    body: () => Value | Promise<Value>,
    options?: { timeout?: number; box?: boolean },
  ): Promise<Value>
  info(): TestInfo
  setTimeout(ms: number): void
  /** Sets options or fixtures for the tests of this file or group. */
  use(fixtures: Fixtures<object, object, Test, Worker>): void
  /**
   * A `test` with more fixtures.
   *
   * @example
   * const test = base.extend<{ cart: Cart }>({ cart: async ({ page }, use) => use(new Cart(page)) })
   */
  extend<MoreTest extends object, MoreWorker extends object = object>(
    fixtures: Fixtures<MoreTest, MoreWorker, Test, Worker>,
  ): TestType<Test & MoreTest, Worker & MoreWorker, Options>
}

/** The `test` that has the fixtures of all the given ones. */
export type MergedTest<
  Tests extends unknown[],
  Test = object,
  Worker = object,
  Options = CoreTestOptions,
> = Tests extends [TestType<infer MoreTest, infer MoreWorker, infer MoreOptions>, ...infer Rest]
  ? MergedTest<Rest, Test & MoreTest, Worker & MoreWorker, MoreOptions>
  : TestType<Test, Worker, Options>
