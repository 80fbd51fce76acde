import path from 'node:path'
import { formatDuration, ProofrunError, usageError, writeAtomically } from '@proofrun/results'
import { type Call, command } from '../attempt/command.ts'
import { requireOptions } from '../options.ts'
import type { DriverPage, LocatorHandlers } from '../ports/driver.ts'
import { showArguments } from '../show.ts'
import { abortable, Deadline } from '../timers.ts'
import { explain } from './faults.ts'
import { describeMatches, describeMiss } from './obstacles.ts'
import { pictureOf } from './screenshot.ts'
import { optionsOf, type Row, send } from './send.ts'
import type { Session } from './session.ts'
import { treeOf } from './snapshot.ts'
import type { LocatorSteps } from './steps.ts'
import type { Tab } from './tab.ts'
import { type ElementTarget, type Target, targetOf, untilOne } from './target.ts'
import { formatTree } from './tree.ts'
import type { ElementState } from './types/locator.ts'
import type { ScreenshotOptions, Waiting } from './types/options.ts'
import { silenceOf, watch } from './wait.ts'

function titleOf(subject: string, method: string, { shown, options }: Row, args: unknown[]): string {
  return `${subject}.${method}(${showArguments(args.slice(0, shown ?? options))})`
}

/** `strict` comes with the calls that take a selector, such as `page.click`. */
function requireWaiting(method: string, options: unknown, own = ''): void {
  const isStrict = typeof options === 'object' && options !== null && 'strict' in options
  requireOptions(method, options, `${own} timeout signal${isStrict ? ' strict' : ''}`)
}

/** Opens the page, starts the clock, and for an element waits until there is exactly one. */
async function reach(
  target: Target,
  call: Call,
  row: Pick<Row, 'limit' | 'input'>,
  options: Waiting,
): Promise<Deadline> {
  const { tab, steps } = target
  await tab.open(call)
  if (row.input) tab.claimInput(call)
  const deadline = new Deadline(options.timeout ?? tab.limitFor(row.limit ?? 'action'))
  if (steps) await untilOne({ ...target, steps }, call, deadline)
  return deadline
}

export function contextCommand(
  session: Session,
  part: 'commands' | 'clock',
  method: string,
  row: Row,
  args: unknown[],
): Promise<unknown> {
  return command(
    { kind: row.kind, title: titleOf(part === 'clock' ? part : 'context', method, row, args) },
    async (call) => {
      const receiver = (await session.open(call))[part]
      return send(call, { session, receiver, method, row, args, deadline: new Deadline(0) })
    },
  )
}

type PagePart = keyof Pick<DriverPage, 'commands' | 'keyboard' | 'mouse' | 'touchscreen'>

export function pageCommand(
  tab: Tab,
  part: PagePart,
  method: string,
  row: Row,
  args: unknown[],
): Promise<unknown> {
  const label = part === 'commands' ? 'page' : part
  return command({ kind: row.kind, title: titleOf(label, method, row, args) }, async (call) => {
    requireWaiting(method, optionsOf(row, args), row.takes)
    if (method === 'goto') checkAddress(args[0], tab.session.options.baseURL)
    const deadline = await reach({ tab, label }, call, row, optionsOf(row, args))
    return send(call, { session: tab.session, tab, receiver: tab.driver![part], method, row, args, deadline })
  })
}

export function handlerCommand(
  tab: Tab,
  method: keyof LocatorHandlers,
  locator: unknown,
  rest: unknown[],
): Promise<void> {
  const args = [stepsOf(locator, tab, `The first argument of ${method}()`), ...rest]
  return command({ kind: 'action', title: `page.${method}(${targetOf(locator)!.label})` }, async (call) => {
    const receiver = (await tab.open(call)).handlers
    await send(call, {
      session: tab.session,
      receiver,
      method,
      row: { kind: 'action', callback: 1 },
      args,
      deadline: new Deadline(0),
    })
  })
}

function checkAddress(url: unknown, baseURL: string | undefined): void {
  if (typeof url !== 'string' || baseURL !== undefined || URL.canParse(url)) return
  throw usageError(
    `page.goto('${url}') needs a full URL, because no baseURL is set. Set one in the Proofrun config or in profiles.yaml.`,
  )
}

export function elementCommand(
  target: ElementTarget,
  method: string,
  row: Row,
  args: unknown[],
  title = titleOf(target.label, method, row, args),
): Promise<unknown> {
  const { tab, steps, label } = target
  return command(
    { kind: row.kind, title, pure: row.kind === 'read' && !method.startsWith('evaluate') },
    async (call) => {
      requireWaiting(method, optionsOf(row, args), row.takes)
      const waits = row.options !== undefined
      const deadline = await reach(waits ? target : { tab, label }, call, row, optionsOf(row, args))
      const receiver = tab.driver!.locate(steps)
      const message = { session: tab.session, tab, receiver, deadline, element: waits }
      if (row.types !== undefined) {
        const type = await send(call, {
          ...message,
          method: 'getAttribute',
          row: { kind: 'read', options: 1 },
          args: ['type'],
        })
        const text = args[row.types]
        if (String(type).toLowerCase() !== 'password' || typeof text !== 'string')
          call.variables.value = String(text)
        else tab.session.passwords.add(text)
      }
      return send(call, { ...message, method, row, args })
    },
  )
}

/** The steps of a locator that is used together with another, or with a page. */
export function stepsOf(locator: unknown, tab: Tab, role: string): LocatorSteps {
  const target = targetOf(locator)
  if (!target?.steps) throw usageError(`${role} must be a Locator.`)
  if (target.tab !== tab) throw usageError(`${role} must be a locator of the same page.`)
  return target.steps
}

/** Reads a page or one element as part of `call`, once it is there. */
export async function readFrom<Value>(
  target: Target,
  call: Call,
  options: Waiting,
  read: (options: Waiting) => Promise<Value>,
): Promise<Value> {
  const deadline = await reach(target, call, {}, options)
  return abortable(read({ timeout: deadline.timeout, signal: call.signal }), call.signal).catch(
    async (error: unknown) => {
      call.signal.throwIfAborted()
      throw await explain(error, target.tab.session, call, {
        element: !!target.steps,
        limitMs: deadline.limitMs,
      })
    },
  )
}

export function takePicture(
  target: Target,
  call: Call,
  { mask = [], path: _path, ...options }: ScreenshotOptions,
): Promise<Buffer> {
  const covers = mask.map((locator) => stepsOf(locator, target.tab, 'Each mask'))
  return readFrom(target, call, options, (waiting) =>
    pictureOf(target.tab, target.steps, { ...options, ...waiting, mask: covers }),
  )
}

const SCREENSHOT_OPTIONS =
  'animations caret clip fullPage mask maskColor omitBackground path quality scale style type'

export function screenshotCommand(target: Target, options: ScreenshotOptions = {}): Promise<Buffer> {
  return command({ kind: 'read', title: `${target.label}.screenshot()` }, async (call) => {
    requireWaiting('screenshot', options, SCREENSHOT_OPTIONS)
    const type = options.type ?? (/\.jpe?g$/i.test(options.path ?? '') ? 'jpeg' : 'png')
    const picture = await takePicture(target, call, { ...options, type })
    if (options.path !== undefined) writeAtomically(path.resolve(options.path), picture)
    return picture
  })
}

export function ariaSnapshotCommand(target: Target, options: Waiting = {}): Promise<string> {
  return command({ kind: 'read', title: `${target.label}.ariaSnapshot()` }, async (call) =>
    formatTree(
      await readFrom(target, call, options, (waiting) =>
        treeOf(target.tab, target.steps, { ...waiting, plain: true }),
      ),
    ),
  )
}

const STATES: Record<ElementState, (count: number, visible: boolean) => boolean> = {
  attached: (count) => count > 0,
  detached: (count) => count === 0,
  visible: (_count, visible) => visible,
  hidden: (_count, visible) => !visible,
}

export function waitForCommand<Value>(
  target: ElementTarget,
  options: Waiting & { state?: ElementState } = {},
  value?: Value,
): Promise<Value> {
  const { tab, steps, label } = target
  const { state = 'visible' } = options
  return command({ kind: 'wait', title: `${label}.waitFor({ state: '${state}' })` }, async (call) => {
    requireWaiting('waitFor', options, 'state')
    if (!(state in STATES))
      throw usageError(`The state to wait for is one of ${Object.keys(STATES).join(', ')}, not "${state}".`)
    const deadline = await reach({ tab, label }, call, {}, options)
    const watched = await watch(tab, call, deadline, {
      async read(page) {
        const count = await page.locate(steps).count()
        const first = page.locate([...steps, { kind: 'nth', index: 0 }])
        return [count, count === 1 && (await first.isVisible())] as const
      },
      done: ([count, visible]) => count > 1 || STATES[state](count, visible),
    })
    const [count = 0] = watched.last ?? []
    if (count > 1)
      throw new ProofrunError(
        'ambiguous',
        `${call.title} needs one element. ${await describeMatches(target, count)}`,
      )
    if (watched.done) return value as Value
    const why = silenceOf(watched) ?? (count === 0 ? await describeMiss(target) : '')
    const message = `${label} did not become ${state} within ${formatDuration(deadline.limitMs)}.\n${why}`
    throw new ProofrunError(count === 0 ? 'not_found' : 'timeout', message.trim(), { locator: label })
  })
}
