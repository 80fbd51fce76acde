import { expect, test } from 'vitest'
import { hideEndpoint } from './endpoint.ts'

test.for([
  'https://grid.example/mossy-97/wd/hub',
  'https://mossy-97@grid.example/',
  'https://ada:mossy-97@grid.example/',
  'https://grid.example/?k=mossy-97',
])('what a server repeats of %s is hidden', (address) => {
  expect(hideEndpoint('No route for /mossy-97/session', address, [])).toBe('No route for /[hidden]/session')
})

test('an address keeps its host alone, and what was sent beside it is hidden', () => {
  const address = 'wss://ada:mossy-97@grid.example:4000/fern-12?k=v'
  expect(hideEndpoint(`"${address}" refused key-345 of ada`, address, ['key-345'])).toBe(
    '"wss://grid.example:4000" refused [hidden] of ada',
  )
})
