import { format, inspect, types } from 'node:util'
import { formatDuration, ProofrunError, usageError } from '@proofrun/results'
import { command } from '../attempt/command.ts'
import { currentScope, findScope } from '../attempt/scope.ts'
import { type TestInfo, testInfoOf } from '../attempt/test-info.ts'
import { addOmissions } from '../browser/omissions.ts'
import { type Declaration, declarationsOf } from '../fixtures/definitions.ts'
import { withRow } from '../fixtures/parameters.ts'
import { abortable, LATE, within } from '../timers.ts'
import { collector } from './collector.ts'
import { createGroup, type Group, type HookType, type ModifierType, type TestFunction } from './tree.ts'

type Marks = Partial<Pick<Group, 'only' | 'serial'>> & { type?: ModifierType }

const FIXTURES = Symbol.for('proofrun.fixtures')
const info = (what: string): TestInfo => testInfoOf(currentScope(what).part.attempt)

function declareTest(fixtures: Declaration[], { only = false, type }: Marks, args: unknown[]): void {
  const file = collector('test()')
  const [title] = args
  const body = args.at(-1)
  if (typeof title !== 'string' || typeof body !== 'function' || args.length > 3) {
    throw usageError(
      "A test is declared as test('title', async ({ page }) => {…}), with options, if any, second.",
    )
  }
  file.group.children.push({
    title,
    parent: file.group,
    location: file.here(),
    options: file.parseOptions(args.length === 3 ? args[1] : undefined),
    only,
    marks: type ? [{ type }] : [],
    body: body as TestFunction,
    fixtures,
  })
}

function describer({ only = false, serial = false, type }: Marks): (...args: unknown[]) => void {
  return (...args) => {
    const file = collector('test.describe()')
    const declare = args.pop()
    if (typeof declare !== 'function')
      throw usageError("A group is declared as test.describe('title', () => {…}).")
    const title = typeof args[0] === 'string' ? (args.shift() as string) : undefined
    const own = { title, only, serial, marks: type ? [{ type }] : [], options: file.parseOptions(args[0]) }
    file.inside({ ...createGroup(file.here(), file.group), ...own }, declare as () => unknown)
  }
}

const describe = Object.assign(describer({}), {
  only: describer({ only: true }),
  skip: describer({ type: 'skip' }),
  fixme: describer({ type: 'fixme' }),
  serial: Object.assign(describer({ serial: true }), { only: describer({ serial: true, only: true }) }),
  parallel: Object.assign(describer({}), { only: describer({ only: true }) }),
  configure({ mode, ...options }: { mode?: string }): void {
    const file = collector('test.describe.configure()')
    if (mode !== undefined && !['serial', 'parallel', 'default'].includes(mode)) {
      throw usageError(`The mode of a group is "serial", "parallel" or "default", not "${mode}".`)
    }
    if (mode !== undefined) file.group.serial = mode === 'serial'
    Object.assign(file.group.options, file.parseOptions(options))
  },
})

/** `test.skip` and its kin declare a test, mark the group around them, or act on the running test. */
function modifier(fixtures: Declaration[], type: ModifierType): (...args: unknown[]) => void {
  return (...args) => {
    if (typeof args[0] === 'string' && typeof args.at(-1) === 'function')
      return declareTest(fixtures, { type }, args)
    const [condition, reason] = args as [unknown, string | undefined]
    if (findScope()) return info(`test.${type}()`)[type](...(args as []))
    const file = collector(`test.${type}()`)
    if (types.isPromise(condition))
      throw usageError(
        `test.${type} was given a promise, which would always be true. Pass a function, or await it.`,
      )
    if (typeof condition === 'function') {
      const base = { title: `test.${type}`, location: file.here(), run: condition as TestFunction, fixtures }
      file.group.hooks.modifiers.push({ ...base, modifier: { type, reason } })
    } else if (args.length === 0 || condition) file.group.marks.push({ type, reason })
  }
}

function hook(fixtures: Declaration[], type: HookType): (...args: unknown[]) => void {
  return (...args) => {
    const file = collector(`test.${type}()`)
    const run = args.at(-1)
    if (typeof run !== 'function') throw usageError(`test.${type} takes a function, after an optional title.`)
    const title = args.length > 1 ? `${type} "${String(args[0])}"` : type
    file.group.hooks[type].push({ title, location: file.here(), run: run as TestFunction, fixtures })
  }
}

/** Fills `$name` from an object row, `%s` and its kin from the row's values, and `%#` with its index. */
function rowTitle(template: string, row: unknown, index: number): string {
  const values = Array.isArray(row) ? [...(row as unknown[])] : [row]
  const show = (value: unknown): string =>
    typeof value === 'string' ? value : inspect(value, { breakLength: Infinity })
  return template.replace(/%[sdifjo#%]|\$(\w+(?:\.\w+)*)/g, (token, keys: string | undefined) => {
    if (token === '%%') return '%'
    if (token === '%#') return String(index)
    if (keys === undefined) return values.length > 0 ? format(token, values.shift()) : token
    const value = keys
      .split('.')
      .reduce((inner, key) => (inner as Record<string, unknown> | undefined)?.[key], row)
    return value === undefined ? token : show(value)
  })
}

function forRows(
  fixtures: Declaration[],
  rows: readonly unknown[],
): (title: string, ...rest: unknown[]) => void {
  return (title, ...rest) => {
    const body = rest.pop() as (...args: unknown[]) => unknown
    if (rows.length === 0) throw usageError(`test.for has no rows, so "${title}" would never run.`)
    rows.forEach((row, index) => {
      declareTest(fixtures, {}, [rowTitle(title, row, index), ...rest, withRow(body, row)])
    })
  }
}

function step(title: string, body: () => unknown, { timeout }: { timeout?: number } = {}): Promise<unknown> {
  return command({ kind: 'step', title, nests: true }, async ({ signal }) => {
    const work = abortable((async () => body())(), signal)
    const value = timeout ? await within(timeout, work) : await work
    if (value !== LATE) return value
    throw new ProofrunError(
      'timeout',
      `The step "${title}" did not finish within ${formatDuration(timeout!)}.`,
    )
  })
}

/** Builds a `test` function. `TestType` is its public face. */
export function createTest(fixtures: Declaration[] = []): unknown {
  const declare = (...args: unknown[]): void => declareTest(fixtures, {}, args)
  return Object.assign(addOmissions(declare, 'test'), {
    [FIXTURES]: fixtures,
    only: (...args: unknown[]) => declareTest(fixtures, { only: true }, args),
    skip: modifier(fixtures, 'skip'),
    fixme: modifier(fixtures, 'fixme'),
    fail: modifier(fixtures, 'fail'),
    slow: modifier(fixtures, 'slow'),
    for: (rows: readonly unknown[]) => forRows(fixtures, rows),
    describe,
    beforeAll: hook(fixtures, 'beforeAll'),
    afterAll: hook(fixtures, 'afterAll'),
    beforeEach: hook(fixtures, 'beforeEach'),
    afterEach: hook(fixtures, 'afterEach'),
    step,
    info: () => info('test.info()'),
    setTimeout: (timeout: number) =>
      findScope() ? info('test.setTimeout()').setTimeout(timeout) : describe.configure({ timeout } as object),
    use(values: object): void {
      const file = collector('test.use()')
      file.group.uses.push(...declarationsOf(values, file.here()))
    },
    extend: (more: object) =>
      createTest([...fixtures, ...declarationsOf(more, collector('test.extend()').here())]),
  })
}

export function mergeTests(...tests: unknown[]): unknown {
  const lists = tests.map((test) => (test as { [FIXTURES]?: Declaration[] } | undefined)?.[FIXTURES])
  if (lists.includes(undefined))
    throw usageError('mergeTests takes `test` functions, as test.extend returns them.')
  return createTest([...new Set((lists as Declaration[][]).flat())])
}
