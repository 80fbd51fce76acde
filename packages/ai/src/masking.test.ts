import { expect, test } from 'vitest'
import { withoutPasswords } from './masking.ts'

const PASSWORD = 'hün@ter 2/"x\\(%'

test.for([
  PASSWORD,
  JSON.stringify(PASSWORD).slice(1, -1),
  encodeURI(PASSWORD),
  encodeURIComponent(PASSWORD),
  new URLSearchParams({ p: PASSWORD }).toString().slice(2),
  new URL(`http://127.0.0.1/?${PASSWORD}`).search.slice(1),
])('a password is taken out when it is written as %s', (written) => {
  expect(withoutPasswords(`/login?p=${written}&next=1`, ['', PASSWORD])).toBe('/login?p=•••&next=1')
})

test('an address loses its credentials and nothing else', () => {
  expect(withoutPasswords('http://ada:s3cret@127.0.0.1/@ada?to=a@b', [])).toBe('http://127.0.0.1/@ada?to=a@b')
})

test('a very long password is taken out too', () => {
  const password = 'a b'.repeat(20_000)
  expect(withoutPasswords(`typed ${password}\nnext`, [password])).toBe('typed •••\nnext')
})
