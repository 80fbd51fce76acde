import { randomUUID } from 'node:crypto'
import { EventEmitter, once } from 'node:events'
import type { DriverContext } from '@proofrun/core'
import type { Profile } from '@proofrun/profiles'
import { type CardRequest, type CardView, drawCard } from './card-in-page.ts'

/** Important rules of a shadow tree win over all of the page's. */
const CSS = `
:host { all: initial !important; position: fixed !important; width: 0 !important; height: 0 !important }
:host::backdrop, :host::before, :host::after { display: none !important }
@media print { .card { display: none } }
.card {
  position: fixed; right: 16px; bottom: 16px; box-sizing: border-box; direction: ltr;
  width: 288px; max-width: calc(100vw - 32px); max-height: calc(100vh - 32px); overflow: auto;
  padding: 12px 16px; border: 1px solid #3a4252; border-radius: 12px; box-shadow: 0 8px 28px #0005;
  background: #161b26; color: #c3cad8; font: 13px/1.45 system-ui, sans-serif; overflow-wrap: anywhere;
}
[data-corner='1'], [data-corner='2'] { right: auto; left: 16px }
[data-corner='2'], [data-corner='3'] { bottom: auto; top: 16px }
header { display: flex; align-items: center; gap: 8px; font-size: 12px }
p { margin: 0 }
b, .name, .brand { color: #fff; font-weight: 600 }
.brand, .move { flex: none }
.env { padding: 0 8px; border-radius: 9px; background: #2d3546 }
.name { margin: 6px 0 2px; font-size: 15px }
.problem:not(:empty) {
  margin-top: 10px; padding: 8px 10px; border-radius: 6px; background: #45202a; color: #ffd5d9;
  max-height: 12em; overflow: auto; white-space: pre-line;
}
button { border: 0; border-radius: 8px; font: inherit; cursor: pointer }
button:focus-visible { outline: 2px solid #fff; outline-offset: 2px }
.move { margin: 0 -8px 0 auto; padding: 4px 8px; background: none; color: inherit }
.move:hover { background: #2d3546 }
.save { width: 100%; margin-top: 12px; padding: 9px; background: #2f66e8; color: #fff; font-size: 14px; font-weight: 600 }
.save:hover { background: #2557cf }
.save[aria-disabled='true'] { background: #2d3546; cursor: progress }
.hint { margin-top: 6px; color: #98a2b6; font-size: 12px; text-align: center }`

/** Changes what the card shows. */
export type Card = (progress: { checking: boolean; problem: string | undefined }) => void

/** Puts the card in every page that the context opens from now on. */
export async function addCard(
  { commands }: DriverContext,
  { name, account = '', env }: Profile,
  onPress: () => void,
  hasTerminal = false,
): Promise<Card> {
  const changes = new EventEmitter().setMaxListeners(0)
  let view: CardView = { revision: 0, corner: 0, checking: false }
  const update = (change: Partial<CardView>): void => {
    view = { ...view, ...change, revision: view.revision + 1 }
    changes.emit('change')
  }

  const binding = `proofrun_${randomUUID()}`
  // A page could find a way to call this, so it offers nothing that the card's own buttons do not.
  await commands.exposeFunction!(binding, async (request: CardRequest) => {
    if (request === 'check') onPress()
    else if (request === 'move') update({ corner: (view.corner + 1) % 4 })
    else if (request === view.revision) await once(changes, 'change')
    return view
  })
  const hint = hasTerminal ? 'or press Enter in the terminal' : ''
  await commands.addInitScript!(drawCard, { binding, name, account, env, css: CSS, hint })
  return update
}
