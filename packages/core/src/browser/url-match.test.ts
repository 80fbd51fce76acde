import { expect, test } from 'vitest'
import { matchesUrl } from './url-match.ts'

test.each([
  ['**/cart', '/a/cart', true],
  ['**/cart', '/cart?a', false],
  ['/*', '/a/b', false],
  ['/a/**/b', '/a/b', true],
  ['/a/**/b', '/a/x/y/b', true],
  ['/{a,b}.js', '/b.js', true],
  ['/a.js', '/a-js', false],
  ['/a?b=*', '/a?b=1', true],
  ['/é', '/%C3%A9', true],
  ['https://SHOP.example', '/', true],
  ['https://*.example/**', '/a', true],
  ['', '/a', true],
])('%s against %s is %s', (glob, path, matches) => {
  expect(matchesUrl(glob, `https://shop.example${path}`, 'https://shop.example')).toBe(matches)
})
