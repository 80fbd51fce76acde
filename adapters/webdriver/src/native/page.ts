import type { DriverPage } from '@proofrun/core'
import { type App, REST_MS } from './app.ts'
import { elementsOf } from './elements.ts'
import { refuse, unsupported } from './refusals.ts'
import type { Screen, Widget } from './screen.ts'
import { screenshotOf } from './screenshot.ts'
import { swipeAcross } from './swipe.ts'
import { factsOf, treeOf } from './tree.ts'
import { withWidget } from './wait.ts'

/** The whole app as one page. `name` is its title. */
export function pageOf(app: App, name: string): DriverPage {
  const { device } = app
  const treeFrom = async (widget: Widget, screen: Screen): ReturnType<DriverPage['tree']> => {
    await app.readValues(screen, screen.all.slice(...widget.span))
    return treeOf(widget)
  }

  return {
    commands: {
      goto: refuse('page.goto()'),
      reload: refuse('page.reload()'),
      goBack: refuse('page.goBack()'),
      goForward: refuse('page.goForward()'),
      evaluate: refuse('running a script'),
      title: () => Promise.resolve(name),
      close: () => device.close(),
      async swipe(direction, options) {
        const { box } = await app.look()
        if (!box) throw unsupported('a swipe on a screen that has no size in the page source')
        await device.perform(swipeAcross(box, direction, options))
      },
    },
    widgets: {
      restMs: REST_MS,
      async read(steps) {
        const screen = await app.look()
        const found = app.find(screen, steps)
        await app.readValues(screen, found)
        return found.map((widget) => factsOf(screen, widget))
      },
    },
    url: () => `app:///${encodeURIComponent(name)}`,
    isClosed: () => device.isClosed(),
    viewportSize: () => null,
    isLeaving: () => false,
    opener: () => Promise.resolve(null),
    locate: (steps) => elementsOf(app, steps),
    async tree(steps, options) {
      if (steps) return withWidget(app, steps, options, treeFrom)
      const screen = await app.look()
      return treeFrom(screen.all[0]!, screen)
    },
    async passwords() {
      const screen = await app.look()
      const fields = screen.all.filter(({ password }) => password)
      await app.readValues(screen, fields)
      // Most devices give only the dots.
      return fields.map(({ value = '' }) => value).filter((value) => /[^•●*]/.test(value))
    },
    screenshot: (steps, options) => screenshotOf(app, steps, options),
    native: () => device.native,
  }
}
