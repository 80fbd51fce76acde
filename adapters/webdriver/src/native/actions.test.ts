// Screens that change and servers that fail, which Appium's fake driver cannot give.
import { expect, test, vi } from 'vitest'
import { actionsOf } from './actions.ts'
import { App } from './app.ts'
import { type AppClient, Device } from './device.ts'

const screenWith = (checked: boolean): string =>
  `<hierarchy><android.widget.Switch text="Dark" checked="${checked}" /></hierarchy>`
const refusal = (name: string): Error => Object.assign(new Error(name), { name })

function switchOn(changes: Partial<AppClient> = {}) {
  let checked = false
  const client = {
    getPageSource: () => Promise.resolve(screenWith(checked)),
    findElements: vi.fn(() => Promise.resolve([{ ELEMENT: '1' }])),
    elementClick: vi.fn(() => Promise.resolve((checked = !checked))),
  }
  const session = { client: { ...client, ...changes } as AppClient, close: () => Promise.resolve() }
  const app = new App(new Device(session, () => {}), undefined)
  return { ...client, actions: actionsOf(app, [{ kind: 'getByRole', role: 'switch' }]) }
}

test('check taps only a switch that is off', async () => {
  const { actions, elementClick } = switchOn()
  await actions.check!()
  await actions.check!()
  expect(elementClick).toHaveBeenCalledTimes(1)
})

test('a switch that stays off is not tapped again', async () => {
  const elementClick = vi.fn(() => Promise.resolve())
  const stop = new AbortController()
  const checking = switchOn({ elementClick }).actions.check!({ signal: stop.signal })
  await vi.waitFor(() => expect(elementClick).toHaveBeenCalled(), 30_000)
  stop.abort()
  await expect(checking).rejects.toMatchObject({ kind: 'refused', inputMayBeSent: true })
  expect(elementClick).toHaveBeenCalledTimes(1)
})

test('a tap is tried again only if the server found its element gone', async () => {
  const { actions, elementClick } = switchOn()
  elementClick
    .mockRejectedValueOnce(refusal('stale element reference'))
    .mockRejectedValueOnce(refusal('unknown error'))
  await expect(actions.tap!()).rejects.toMatchObject({ kind: 'other', inputMayBeSent: true })
  expect(elementClick).toHaveBeenCalledTimes(2)
})

test('nothing is tapped while the server sees another screen than the source showed', async () => {
  const { actions, elementClick, findElements } = switchOn()
  findElements.mockResolvedValueOnce([{ ELEMENT: 'new' }, { ELEMENT: '1' }])
  await actions.tap!()
  expect(elementClick.mock.calls).toEqual([['1']])
})

test('a source that never comes is a timeout with no input sent', async () => {
  const { actions } = switchOn({ getPageSource: () => new Promise(() => {}) })
  await expect(actions.tap!({ timeout: 1 })).rejects.toMatchObject({ kind: 'timeout', inputMayBeSent: false })
})
