import { expect, test } from 'vitest'
import { hideEndpoint } from './endpoint.ts'

test.for([
  'https://grid.example/mossy-97/wd/hub',
  'https://mossy-97@grid.example/',
  'https://ada:mossy-97@grid.example/',
  'https://grid.example/?k=mossy-97',
])('what a server repeats of %s is hidden', (address) => {
  expect(hideEndpoint('No route for /mossy-97/session', address, {})).toBe('No route for /[hidden]/session')
})
