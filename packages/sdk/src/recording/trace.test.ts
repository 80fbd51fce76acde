import { expect, test } from 'vitest'
import { holdsLogin } from './trace.ts'

test("a proxy's password counts as a login, and a proxy without one does not", () => {
  const server = 'http://127.0.0.1:3128'
  expect(holdsLogin({ proxy: { server, username: 'ci', password: 'open sesame' } })).toBe(true)
  expect(holdsLogin({ proxy: { server } })).toBe(false)
})
