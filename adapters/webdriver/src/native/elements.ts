import type { DriverElements, LocatorSteps, Waiting } from '@proofrun/core'
import { actionsOf, checkedOf, notA } from './actions.ts'
import type { App } from './app.ts'
import { FIELDS } from './dialects.ts'
import { refuse } from './refusals.ts'
import { textOf, type Widget } from './screen.ts'
import { type Use, withWidget } from './wait.ts'

export function elementsOf(app: App, steps: LocatorSteps): DriverElements {
  const all = async (): Promise<Widget[]> => app.find(await app.look(), steps)
  const isVisible = async (): Promise<boolean> => app.findOne(await app.look(), steps)?.visible ?? false
  const read =
    <Value>(use: Use<Value>) =>
    (options: Waiting = {}): Promise<Value> =>
      withWidget(app, steps, options, use)

  return {
    ...actionsOf(app, steps),
    count: async () => (await all()).length,
    allTextContents: async () => (await all()).map((widget) => textOf(widget)),
    allInnerTexts: async () => (await all()).map((widget) => textOf(widget, true)),
    isVisible,
    isHidden: async () => !(await isVisible()),
    textContent: read((widget) => textOf(widget)),
    innerText: read((widget) => textOf(widget, true)),
    inputValue: read(async (widget, screen) => {
      if (widget.value === undefined) throw notA('a field')
      await app.readValues(screen, [widget])
      return widget.value
    }),
    getAttribute: (name, options) =>
      read(({ attributes }) => (Object.hasOwn(attributes, name) ? attributes[name]! : null))(options),
    boundingBox: read(({ box, visible }) => (visible && box) || null),
    isChecked: read(checkedOf),
    isEnabled: read(({ enabled }) => enabled),
    isDisabled: read(({ enabled }) => !enabled),
    isEditable: read(({ role, enabled }) => {
      if (!FIELDS.has(role)) throw notA('a text field')
      return enabled
    }),
    evaluateAll: refuse('evaluateAll()'),
    native: refuse('locator.native(). Use page.native().'),
  }
}
