import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { beforeEach, expect, test } from 'vitest'
import { loginFile, readLogin, writeLogin } from './store.ts'

const shop = { id: 'shop', baseURL: 'https://shop.example' }
const login = {
  cookies: [],
  origins: [
    { origin: shop.baseURL, localStorage: [], indexedDB: [{ name: 'auth', version: 1, stores: [] }] },
  ],
  sessionStorage: [{ origin: shop.baseURL, entries: [{ name: 'token', value: 'hidden' }] }],
}

let root: string
let file: string
beforeEach(() => {
  root = mkdtempSync(path.join(tmpdir(), 'logins-'))
  file = writeLogin(root, shop, login)
  return () => rmSync(root, { recursive: true })
})

test('a login comes back whole, from a file that only its owner reads and git ignores', () => {
  expect(readLogin(root, shop)).toEqual({ state: 'saved', login, savedAt: expect.any(String) })
  expect(statSync(file).mode & 0o777).toBe(0o600)
  expect(readdirSync(path.dirname(file)).toSorted()).toEqual(['.gitignore', 'shop.json'])
  expect(readFileSync(path.join(root, '.auth/.gitignore'), 'utf8')).toBe('*\n')
})

test('an ignore file that would let logins through is added to', () => {
  writeFileSync(path.join(root, '.auth/.gitignore'), 'notes')
  writeLogin(root, shop, login)
  expect(readFileSync(path.join(root, '.auth/.gitignore'), 'utf8')).toBe('notes\n*\n')
})

test('a byte order mark and CRLF change nothing', () => {
  writeFileSync(file, `\uFEFF${readFileSync(file, 'utf8').replace('\n', '\r\n')}`)
  expect(readLogin(root, shop)).toMatchObject({ login })
})

test('a login is not offered to another address or profile', () => {
  expect(readLogin(root, { ...shop, baseURL: 'https://other.example' }).state).toBe('unusable')
  expect(readLogin(root, { ...shop, id: 'other' }).state).toBe('missing')
})

test.each(['', 'hidden', '{"token": hidden', 'null', '[]', '{"cookies": "hidden"}'])(
  'the damaged file %j is unusable, and is not quoted',
  (content) => {
    writeFileSync(file, content)
    expect(readLogin(root, shop)).toEqual({
      state: 'unusable',
      reason: expect.not.stringContaining('hidden'),
    })
  },
)

test('the format of a later release is refused', () => {
  writeFileSync(file, '{"schemaVersion": 2}')
  expect(() => readLogin(root, shop)).toThrow('Upgrade Proofrun')
})

test.each(['', '..', '../shop', 'a/b', 'a\\b', '/shop', 'shop\n'])('%j names no file', (id) => {
  expect(() => loginFile(root, id)).toThrow("is not a profile's id")
})
