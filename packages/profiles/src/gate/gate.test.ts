import type { Attempt } from '@proofrun/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { selectProfiles } from '../select.ts'
import { gateExtension } from './extension.ts'
import { isOwnSite } from './own-site.ts'
import { gateConfig, isReadOnly, type ReadOnlyRequest } from './read-only-requests.ts'

const baseURL = 'https://www.shop.example'
const post = (url: string) => ({ method: 'POST', url: new URL(url, baseURL).href, body: () => 'list' })
const live = selectProfiles(
  [{ id: 'shop', name: 'shop', env: 'live', baseURL, tags: [] }],
  { env: 'live' },
  {
    allowProduction: false,
    unprotectedEnvs: [],
  },
)
const attempt = (facts: object): Attempt =>
  ({ test: facts, variants: [{ browsers: { driver: { name: 'plain' } } }] }) as Attempt

test.each([
  ['https://shop.example/', true],
  ['http://API.shop.example.:8080/', true],
  ['https://cdn.example/a', true],
  ['https://cdn.example:8443/a', false],
  ['https://myshop.example/', false],
  ['https://shop.example.other.example/', false],
])('%s is the own site: %s', (url, expected) => {
  expect(isOwnSite(new URL(url), { baseURL, origins: ['https://cdn.example'] })).toBe(expected)
})

test.each<[ReadOnlyRequest, string, boolean]>([
  ['/search', '/search?q=1', true],
  ['/search', '/search/delete', false],
  ['/search', 'https://other.example/search', false],
  ['/a.b', '/aXb', false],
  ['/api/*', '/api/a/b', false],
  ['/api/**', '/api/a/b', true],
  ['/{find,list}', '/list', true],
  ['https://*.find.example/**', 'https://eu.find.example/', true],
  ['https://*.find.example/**', 'https://shop.example/a.find.example/', false],
  [/preview=1$/g, '/report?preview=1', true],
  [(url, { postData }) => url.pathname === '/rpc' && postData === 'list', '/rpc', true],
])('%s lets %s through: %s', (rule, url, expected) => {
  // Twice, since a global regular expression has a memory.
  expect([1, 2].map(() => isReadOnly([rule], post(url), baseURL))).toEqual([expected, expected])
})

test('no query makes a pattern match', () => {
  const stays = (query: string): void => {
    expect(isReadOnly(['**/search'], post(`/delete?${query}/search`), baseURL)).toBe(false)
  }
  fc.assert(fc.property(fc.string(), stays), { seed: 1 })
})

test.each(['', 'api/search', '/search?q=*', 7])('the pattern %j is refused', (rule) => {
  expect(gateConfig.readOnlyRequests.safeParse([rule]).success).toBe(false)
})

test.each([
  [[{ writes: true }], true],
  [[{ setup: true }], true],
  [[{ writes: true }, {}], false],
  [[], false],
])('a write by %j passes: %s', (senders, expected) => {
  const { gate } = gateExtension(live, { allowWrites: 'live', readOnlyRequests: [] })
  expect(gate!(post('/order'), { profile: 'shop', senders: senders.map(attempt) }) === undefined).toBe(
    expected,
  )
})

test.each([{}, { allowWrites: 'staging' }, { allowWrites: 'live', readOnly: true }])(
  'with %j, a test that declares writes cannot send one, as from its afterAll',
  (options) => {
    const { gate } = gateExtension(live, { ...options, readOnlyRequests: [] })
    const senders = [attempt({ writes: true })]
    expect(gate!(post('/order'), { profile: 'shop', senders })).toMatchObject({ fails: true })
  },
)

test.each([async () => true, () => JSON.parse('{')])(
  'a broken function stops the request and fails: %s',
  (rule) => {
    const { gate } = gateExtension(live, { readOnlyRequests: [rule] })
    expect(gate!(post('https://other.example/'), { profile: 'shop', senders: [] })).toMatchObject({
      fails: true,
    })
  },
)

test('a driver that cannot intercept is refused, but only behind the gate', async () => {
  const refusal = await gateExtension(live, { readOnlyRequests: [] }).admit!(attempt({}))
  expect(refusal).toMatchObject({ class: 'unsupported', message: expect.stringContaining('plain driver') })
  expect(gateExtension({ ...live, isProtected: false }, { readOnlyRequests: [] })).toEqual({})
})
