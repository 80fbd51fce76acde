import { expect, test } from 'vitest'
import type { Profile } from '../file.ts'
import { type Reading, refusalOf } from './verdict.ts'

const baseURL = 'https://shop.example'

function judge(url: string, sessionCheck: Profile['sessionCheck'] = {}, seen: Partial<Reading> = {}) {
  const reading = {
    url: new URL(url, baseURL).href,
    status: 200,
    showsLoggedIn: false,
    showsLoggedOut: false,
  }
  const profile = { id: 'shop', name: 'shop', env: 'staging', tags: [], baseURL, sessionCheck }
  return refusalOf({ ...reading, ...seen }, profile)
}

test.each([
  [undefined, '/login', true],
  [undefined, '/Login/?next=/account', true],
  [undefined, '/login/password', true],
  [undefined, '/login-history', false],
  [undefined, '/account/?from=/login', false],
  [undefined, 'https://www.shop.example/account/', false],
  [undefined, 'https://sso.example/authorize', true],
  ['/', '/', true],
  ['/', '/account/', false],
  ['/#/login', '/#/login?next=1', true],
  ['/#/login', '/#/account', false],
  ['/index.php?page=login', '/index.php?a=1&page=login', true],
  ['/index.php?page=login', '/index.php?page=account', false],
  ['https://sso.example', 'https://sso.example/any/page', true],
  ['https://sso.example/account', '/account/', false],
])('with loggedOutUrl %s, ending at %s is signed out: %s', (loggedOutUrl, url, isOut) => {
  expect(judge(url, { loggedOutUrl })?.state).toBe(isOut ? 'signed_out' : undefined)
})

test.each([
  [401, 'signed_out'],
  [403, 'signed_out'],
  [404, 'check_wrong'],
  [500, 'check_wrong'],
  [200, undefined],
])('a status of %i is %s, whatever the page shows', (status, state) => {
  expect(judge('/account/', { loggedInSelector: '#me' }, { status, showsLoggedIn: true })?.state).toBe(state)
})

test('a sign of being signed out outranks one of being signed in', () => {
  const selectors = { loggedInSelector: '#me', loggedOutSelector: '#password' }
  expect(judge('/account/', selectors, { showsLoggedIn: true, showsLoggedOut: true })?.state).toBe(
    'signed_out',
  )
  expect(judge('/login', selectors, { showsLoggedIn: true })?.state).toBe('signed_out')
})

test('a reason leaves out the query and the fragment', () => {
  expect(judge('/login?code=hidden#hidden')?.reason).toBe(`/account/ led to the login page, ${baseURL}/login`)
})
