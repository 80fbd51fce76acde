import { inspect } from 'node:util'
import { usageError } from '@proofrun/results'
import { command } from '../attempt/command.ts'
import { requireOptions, showGiven } from '../options.ts'
import {
  ariaSnapshotCommand,
  elementCommand,
  screenshotCommand,
  stepsOf,
  waitForCommand,
} from './commands.ts'
import { addOmissions } from './omissions.ts'
import { requireRole } from './roles.ts'
import { DRAG_ROW, ELEMENT_ROWS, methodsOf } from './rows.ts'
import { bySelector, describeSteps, type LocatorStep, type LocatorSteps, type TextQuery } from './steps.ts'
import type { Tab } from './tab.ts'
import { type ElementTarget, setTarget, targetOf } from './target.ts'
import type {
  ElementActions,
  ElementReads,
  ElementState,
  FilterOptions,
  Finders,
  FrameLocator,
  Locator,
  RoleOptions,
} from './types/locator.ts'
import type { Dragging, ScreenshotOptions, TextMatch, Typing, Waiting } from './types/options.ts'
import type { Page } from './types/page.ts'

/** Where a chain of steps has got to. */
interface Place {
  tab: Tab
  page(): Page
  steps: LocatorSteps
}

const ROLE_OPTIONS = 'name description exact checked disabled expanded includeHidden level pressed selected'

function filterOf(method: string, options: FilterOptions, tab: Tab): LocatorStep[] {
  if (targetOf(options)) throw usageError(`${method} takes a locator as an option: { has: locator }.`)
  requireOptions(method, options, 'has hasNot hasText hasNotText visible')
  const { has, hasNot, hasText, hasNotText, visible } = options
  const filter = {
    has: has && stepsOf(has, tab, '`has`'),
    hasNot: hasNot && stepsOf(hasNot, tab, '`hasNot`'),
    hasText,
    hasNotText,
    visible,
  }
  return Object.values(filter).every((value) => value === undefined) ? [] : [{ kind: 'filter', filter }]
}

const further = (place: Place, ...steps: LocatorStep[]): Place => ({
  ...place,
  steps: [...place.steps, ...steps],
})

/** The `getBy…` family, for pages, frames and locators alike. */
export class Finder implements Finders {
  readonly #place: Place

  constructor(place: Place) {
    this.#place = place
  }

  locator(selector: string | Locator, options: FilterOptions = {}): Locator {
    const { tab, steps } = this.#place
    const inner =
      typeof selector === 'string'
        ? bySelector(selector)
        : stepsOf(selector, tab, 'The argument of locator()')
    const nested = typeof selector !== 'string' && steps.length > 0
    return this.#find(
      ...(nested ? [{ kind: 'locator' as const, steps: inner }] : inner),
      ...filterOf('locator', options, tab),
    )
  }

  getByRole(role: string, options?: RoleOptions): Locator {
    requireRole('getByRole', role, this.#place.tab)
    requireOptions('getByRole', options, ROLE_OPTIONS)
    return this.#find({ kind: 'getByRole', role, options })
  }

  getByText(text: TextMatch, options?: { exact?: boolean }): Locator {
    return this.#byText('getByText', text, options)
  }

  getByLabel(text: TextMatch, options?: { exact?: boolean }): Locator {
    return this.#byText('getByLabel', text, options)
  }

  getByPlaceholder(text: TextMatch, options?: { exact?: boolean }): Locator {
    return this.#byText('getByPlaceholder', text, options)
  }

  getByAltText(text: TextMatch, options?: { exact?: boolean }): Locator {
    return this.#byText('getByAltText', text, options)
  }

  getByTitle(text: TextMatch, options?: { exact?: boolean }): Locator {
    return this.#byText('getByTitle', text, options)
  }

  getByTestId(text: TextMatch): Locator {
    return this.#byText('getByTestId', text)
  }

  frameLocator(selector: string): FrameLocator {
    return this.locator(selector).contentFrame()
  }

  #byText(kind: TextQuery | 'getByTestId', text: TextMatch, options?: { exact?: boolean }): Locator {
    if (typeof text !== 'string' && typeof text?.source !== 'string') {
      throw usageError(`${kind} takes a string or a regular expression, but got ${showGiven(text)}.`)
    }
    requireOptions(kind, options, 'exact')
    return this.#find({ kind, text, ...(options && { options }) })
  }

  #find(...steps: LocatorStep[]): Locator {
    return new LocatorHandle(further(this.#place, ...steps))
  }
}

class FrameHandle extends Finder implements FrameLocator {
  readonly #owner: Locator

  constructor(place: Place, owner: Locator) {
    super(further(place, { kind: 'contentFrame' }))
    this.#owner = owner
  }

  first(): FrameLocator {
    return this.nth(0)
  }

  last(): FrameLocator {
    return this.nth(-1)
  }

  nth(index: number): FrameLocator {
    return this.#owner.nth(index).contentFrame()
  }

  owner(): Locator {
    return this.#owner
  }
}

/** Its actions and reads come from `ELEMENT_ROWS`. */
export interface LocatorHandle extends ElementActions, ElementReads {}

export class LocatorHandle extends Finder implements Locator {
  readonly #place: Place
  readonly #target: ElementTarget
  readonly #description: string | undefined

  static {
    addOmissions(this.prototype, 'locator')
    Object.assign(
      this.prototype,
      methodsOf<LocatorHandle>(ELEMENT_ROWS, (self, ...rest) => elementCommand(self.#target, ...rest)),
    )
  }

  constructor(place: Place, description?: string) {
    super(place)
    this.#place = place
    this.#description = description
    this.#target = { tab: place.tab, steps: place.steps, label: description ?? describeSteps(place.steps) }
    setTarget(this, this.#target)
  }

  filter(options: FilterOptions = {}): Locator {
    return this.#then(...filterOf('filter', options, this.#place.tab))
  }

  and(other: Locator): Locator {
    return this.#then({ kind: 'and', steps: stepsOf(other, this.#place.tab, 'The argument of and()') })
  }

  or(other: Locator): Locator {
    return this.#then({ kind: 'or', steps: stepsOf(other, this.#place.tab, 'The argument of or()') })
  }

  within(outer: Locator): Locator {
    return outer.locator(this)
  }

  visible(): Locator {
    return this.filter({ visible: true })
  }

  first(): Locator {
    return this.nth(0)
  }

  last(): Locator {
    return this.nth(-1)
  }

  nth(given: number | string): Locator {
    const index = typeof given === 'string' ? parseFloat(given) : given
    if (!Number.isInteger(index)) throw usageError(`nth takes a whole number, but got ${showGiven(given)}.`)
    return this.#then({ kind: 'nth', index })
  }

  async all(): Promise<Locator[]> {
    return Array.from({ length: await this.count() }, (_item, index) => {
      const found = this.nth(index)
      targetOf(found)!.wasFound = true
      return found
    })
  }

  contentFrame(): FrameLocator {
    return new FrameHandle(this.#place, this)
  }

  describe(description: string): Locator {
    return new LocatorHandle(this.#place, description)
  }

  description(): string | null {
    return this.#description ?? null
  }

  page(): Page {
    return this.#place.page()
  }

  dragTo(other: Locator, options?: Dragging): Promise<void> {
    const steps = stepsOf(other, this.#place.tab, 'The target of dragTo()')
    const title = `${this.#target.label}.dragTo(${targetOf(other)!.label})`
    return elementCommand(this.#target, 'dragTo', DRAG_ROW, [steps, options], title) as Promise<void>
  }

  type(text: string, options?: Typing): Promise<void> {
    return this.pressSequentially(text, options)
  }

  waitFor(options?: Waiting & { state?: ElementState }): Promise<void> {
    return waitForCommand(this.#target, options)
  }

  screenshot(options?: ScreenshotOptions): Promise<Buffer> {
    return screenshotCommand(this.#target, options)
  }

  ariaSnapshot(options?: Waiting): Promise<string> {
    return ariaSnapshotCommand(this.#target, options)
  }

  native<Native>(): Promise<Native> {
    const { tab, steps, label } = this.#target
    return command(
      { kind: 'read', title: `${label}.native()` },
      async (call) => (await tab.open(call)).locate(steps).native() as Native,
    )
  }

  override toString(): string {
    return this.#target.label
  }

  [inspect.custom](): string {
    return this.toString()
  }

  #then(...steps: LocatorStep[]): Locator {
    return new LocatorHandle(further(this.#place, ...steps))
  }
}
