import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isOnScreen, screenOf } from './screen.ts'

const NONE = new Map<string, string>()

test.for([
  ['http://shop.test/orders/17/?page=2#top', '/orders/:id'],
  ['http://shop.test/orders/ORD-1003/edit', '/orders/:id/edit'],
  ['http://shop.test/u/3f2b8c1e-aaaa-4bbb-8ccc-0123456789ab', '/u/:id'],
  ['http://shop.test/v1/checkout/step2', '/v1/checkout/step2'],
  ['http://shop.test/app#/orders/4?tab=1', '/app/#/orders/:id'],
  ['http://shop.test', '/'],
  ['about:blank', 'about:blank'],
])('%s is the screen %s', ([url, screen]) => expect(screenOf(url!)).toBe(screen))

test('a value in a path follows the values of the replay', () => {
  const screen = screenOf('http://shop.test/plants/boston-fern', new Map([['plant', 'Boston Fern']]))
  const moss = new Map([['plant', 'Moss']])
  expect(screen).toBe('/plants/{plant}')
  expect(isOnScreen('http://other.test/plants/moss', screen, moss)).toBe(true)
  expect(isOnScreen('http://shop.test/plants/boston-fern', screen, moss)).toBe(false)
})

test('an id stands for no named page, and a route for no other', () => {
  expect(isOnScreen('http://shop.test/orders/new', '/orders/:id', NONE)).toBe(false)
  expect(isOnScreen('http://shop.test/#/cart', '/#/orders', NONE)).toBe(false)
})

test('every address is on its own screen, and on none that is deeper', () => {
  const url = fc.webUrl({ withFragments: true, withQueryParameters: true })
  fc.assert(
    fc.property(url, fc.string(), (address, value) => {
      const values = new Map([['it', value]])
      expect(isOnScreen(address, screenOf(address), values)).toBe(true)
      expect(isOnScreen(address, `${screenOf(address)}/more`, values)).toBe(false)
    }),
    { seed: 1 },
  )
})
