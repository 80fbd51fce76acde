import type { LocatorSteps } from '@proofrun/core'
import { Fault } from '../fault.ts'
import type { Device } from './device.ts'
import { FIELDS } from './dialects.ts'
import { addressOf, find } from './find.ts'
import { parseScreen, type Screen, type Widget } from './screen.ts'

/** A page source costs a device some tenths of a second, in which the app runs slowly. */
export const REST_MS = 250

/** The app of one session, as its page source shows it. */
export class App {
  readonly device: Device
  readonly #testIdAttribute: string | undefined

  constructor(device: Device, testIdAttribute: string | undefined) {
    this.device = device
    this.#testIdAttribute = testIdAttribute === 'data-testid' ? undefined : testIdAttribute
  }

  async look(): Promise<Screen> {
    return parseScreen(await this.device.source())
  }

  find(screen: Screen, steps: LocatorSteps): Widget[] {
    return find(screen, steps, this.#testIdAttribute)
  }

  /** The match, if there is one. Several are an error. */
  findOne(screen: Screen, steps: LocatorSteps): Widget | undefined {
    const found = this.find(screen, steps)
    if (found.length > 1)
      throw new Fault('ambiguous', `${found.length} elements match.`, { inputMayBeSent: false })
    return found[0]
  }

  /** The server's id for a widget, unless the screen has changed around it. */
  async idOf(screen: Screen, widget: Widget): Promise<string | undefined> {
    const { path, index, of } = addressOf(screen, widget)
    const ids = await this.device.find(path)
    return ids.length === of ? ids[index] : undefined
  }

  /** Brings the values of the fields among `widgets` up to date, where the source does not hold them. */
  async readValues(screen: Screen, widgets: Widget[]): Promise<void> {
    if (!screen.dialect.asksForValues) return
    for (const field of widgets.filter(({ role }) => FIELDS.has(role))) {
      const id = await this.idOf(screen, field)
      if (id === undefined) throw new Fault('navigated', 'The screen changed.', { inputMayBeSent: false })
      field.value = await this.device.text(id)
    }
  }
}
