import type { DriverPage } from '@proofrun/core'
import { ProofrunError } from '@proofrun/results'
import type { Surface } from '../surface.ts'
import { drag } from './drag.ts'
import { editingOf } from './editing.ts'
import { ask } from './engine.ts'
import { handlersOf } from './handlers.ts'
import { keyboardOf } from './keyboard.ts'
import { operate, retrying } from './operation.ts'
import { inEveryFrame } from './places.ts'
import { mouseOf, touchscreenOf } from './pointer.ts'
import { type Devices, pointingOf } from './pointing.ts'
import { readingOf } from './reading.ts'
import { screenshotsOf } from './screenshot.ts'
import { treeOf } from './tree.ts'

type Elements = Pick<
  DriverPage,
  'locate' | 'tree' | 'passwords' | 'screenshot' | 'keyboard' | 'mouse' | 'touchscreen' | 'handlers'
>

function native(): never {
  throw new ProofrunError('unsupported', 'WebDriver has no locators of its own. Use page.native() instead.')
}

/** Finding, reading and acting in one tab. */
export function elementsOf(
  surface: Surface,
  { testIdAttribute = 'data-testid', hasTouch = false }: { testIdAttribute?: string; hasTouch?: boolean },
): Elements {
  const scope = { surface, testIdAttribute }
  const input = {
    keyboard: keyboardOf(surface),
    mouse: mouseOf(surface),
    touchscreen: touchscreenOf(surface, hasTouch),
    handlers: handlersOf((steps) => readingOf(scope, steps).isVisible()),
  }
  const devices: Devices = { ...scope, ...input, hasTouch }
  return {
    ...input,
    locate: (steps) => ({
      ...readingOf(scope, steps),
      ...pointingOf(devices, steps),
      ...editingOf(devices, steps),
      dragTo: (target, options) =>
        operate(options, (operation) => drag(devices, operation, [steps, target], options)),
      native,
    }),
    tree: (steps, options) => treeOf(scope, steps, options),
    async passwords() {
      const values = await retrying({}, () => inEveryFrame(surface.main, (frame) => ask(frame, 'passwords')))
      return values.filter(Boolean)
    },
    screenshot: screenshotsOf(scope),
  }
}
