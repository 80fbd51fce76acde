import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import fc from 'fast-check'
import { describe, expect, onTestFinished, test } from 'vitest'
import { readProfiles } from './file.ts'

const FILE = `profiles:
  - id: us
    name: Café (US)
    env: staging
    baseURL: https://us.shop.example
    tags: [core]
  - id: eu
    env: staging
    baseURL: https://eu.shop.example
`

const PROFILES = [
  { id: 'us', name: 'Café (US)', env: 'staging', baseURL: 'https://us.shop.example', tags: ['core'] },
  { id: 'eu', name: 'eu', env: 'staging', baseURL: 'https://eu.shop.example', tags: [] },
]

function read(content: string | Buffer, name = 'profiles.yaml'): ReturnType<typeof readProfiles> {
  const root = mkdtempSync(path.join(os.tmpdir(), 'profiles-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  writeFileSync(path.join(root, name), content)
  return readProfiles(root)
}

const asOnWindows = (text: string): string => `\uFEFF${text.replaceAll('\n', '\r\n')}`

test.each(
  Object.entries({
    'plain text': FILE,
    'a BOM': `\uFEFF${FILE}`,
    'CRLF line ends': FILE.replaceAll('\n', '\r\n'),
    'blank lines, comments and trailing spaces': `\n# Regions\n${FILE.replaceAll('\n', '  \n\n')}`,
    'CR line ends': FILE.replaceAll('\n', '\r'),
    'no-break spaces': FILE.replaceAll(/ (?!\()/g, '\u00A0'),
    'no final line end': FILE.trimEnd(),
    'a document marker': `---\n${FILE}`,
    'a slash after the host': FILE.replaceAll('.example', '.example/'),
    'capitals in an address': FILE.replace('https://us.shop', 'HTTPS://US.Shop'),
    'an anchor': `x-shared: &shared { env: staging }\n${FILE.replaceAll('env: staging', '<<: *shared')}`,
  }),
)('a file with %s gives the same profiles', async (_, content) => {
  expect(await read(content)).toEqual(PROFILES)
})

const MISTAKES: [from: string, to: string, line: number, says: string][] = [
  ['id: eu', 'id: EU', 7, '"profiles[1].id" is not valid: expected lowercase words joined by single dashes.'],
  ['id: eu', 'id: us', 7, 'the id "us" is used twice.'],
  ['env: staging', 'env: Staging', 4, '"profiles[0].env" is not valid: expected lowercase words'],
  ['baseURL', 'baseUrl', 5, '"profiles[0].baseUrl" is not a known key. The nearest valid one is "baseURL".'],
  ['profiles', 'Profiles', 1, '"Profiles" is not a known key. The nearest valid one is "profiles".'],
  ['    baseURL: https://eu.shop.example\n', '', 7, '"profiles[1].baseURL" is missing.'],
  ['https://eu.shop.example', 'eu.shop.example', 9, '"profiles[1].baseURL" is not valid'],
  ['eu.shop.example', 'eu.shop.example/app', 9, 'expected no path, query or password after the host.'],
  ['//eu', '//ada:hunter2@eu', 9, 'expected no path, query or password after the host.'],
  ['[core]', '[core, core]', 6, 'expected no tag twice.'],
  ['[core]', 'core', 6, '"profiles[0].tags" is not valid'],
  ['tags: [core]', 'production: yes', 6, '"profiles[0].production" is not valid'],
  ['tags: [core]', 'env: local', 6, 'this is not valid YAML'],
  ['    tags', '\ttags', 6, 'this is not valid YAML'],
  ['id: eu', 'id: ../eu', 7, '"profiles[1].id" is not valid'],
  [
    'tags: [core]',
    'password: hunter2',
    6,
    '"profiles[0].password" does not belong in a file that is committed.',
  ],
  ['tags: [core]', 'sessionCheck: { apiKey: hunter2 }', 6, 'Declare the value under `secrets`'],
  ['env: staging', 'env: production\n    email: true', 5, '"profiles[0].email" cannot be true in production'],
  [
    'tags: [core]',
    'production: true\n    email: true',
    7,
    '"profiles[0].email" cannot be true in production',
  ],
  ['tags: [core]', 'startPath: //other.example', 6, 'expected a path with one leading slash'],
  ['tags: [core]', 'sessionCheckPath: account', 6, 'expected a path with one leading slash'],
  ['tags: [core]', 'origins:\n      - https://api.example/v1', 7, '"profiles[0].origins[0]" is not valid'],
  ['tags: [core]', 'sessionCheck:\n      timeoutMs: 499', 7, 'expected from 500 to 60000 milliseconds.'],
  ['tags: [core]', 'sessionCheck: { timeout: 600 }', 6, 'The nearest valid one is "timeoutMs".'],
  [
    'tags: [core]',
    'sessionCheck: { loggedOutUrl: "https://a:hunter2@sso.example" }',
    6,
    'loggedOutUrl" is not valid',
  ],
  ['[core]', '&tags [*tags]', 6, '"*tags" is inside its own anchor.'],
  ['[core]', `${'['.repeat(40)}${']'.repeat(40)}`, 6, 'nested deeper than the limit of 32 levels.'],
  ['[core]', '*shared', 6, 'there is no anchor "&shared" above this line.'],
]

describe.each([
  ['as typed', (text: string) => text],
  ['with a BOM and CRLF', asOnWindows],
  ['with CR', (text: string) => text.replaceAll('\n', '\r')],
])('%s', (_, save) => {
  test.each(MISTAKES)('%j as %j is a mistake at line %i', async (from, to, line, says) => {
    const error = (await read(save(FILE.replace(from, to))).catch((thrown: unknown) => thrown)) as Error
    expect(error).toMatchObject({ failureClass: 'usage', message: expect.stringContaining(says) })
    expect(error.message).toMatch(new RegExp(`^profiles\\.yaml:${line}: [^\\n]+$`))
    expect(error.message).not.toContain('hunter2')
  })
})

test('every mistake is reported at once, in the order of the file', async () => {
  const file = FILE.replace('id: eu', 'id: us').replace('tags', 'tag').replace('https://eu', 'eu')
  await expect(read(file)).rejects.toThrow(/^profiles.yaml:6: .*\nprofiles.yaml:7: .*\nprofiles.yaml:9: .*$/)
})

test('an id that is accepted names a file inside its folder', async () => {
  const ids = fc.string({
    unit: fc.constantFrom('a', 'b', '1', '-', '.', '..', '/', '\\', ':', '\n'),
    maxLength: 5,
  })
  const property = fc.asyncProperty(ids, async (id) => {
    const profiles = await read(FILE.replace('id: us', `id: ${JSON.stringify(id)}`)).catch(() => [])
    for (const profile of profiles!.slice(0, 1))
      for (const paths of [path.posix, path.win32])
        expect(paths.parse(paths.join('auth', profile.id))).toMatchObject({ dir: 'auth', base: id })
  })
  await fc.assert(property, { seed: 1, numRuns: 200 })
})

test('blank lines count towards the line of a mistake', async () => {
  await expect(read(`\n\n${FILE.replace('id: eu', 'id: EU')}`)).rejects.toThrow('profiles.yaml:9: ')
})

test.each([
  ['', '"profiles" is missing.'],
  ['profiles: []', '"profiles" is not valid: expected at least one profile.'],
  ['- id: us', 'the top level is not valid'],
])('the file %j has no profiles, and says so', async (content, says) => {
  await expect(read(content)).rejects.toThrow(`profiles.yaml:1: ${says}`)
})

test('a file in UTF-16 is told to be saved as UTF-8', async () => {
  await expect(read(Buffer.from(asOnWindows(FILE), 'utf16le'))).rejects.toThrow(
    'profiles.yaml:1: this is not UTF-8 text. Save the file as UTF-8.',
  )
})

test('a file in a legacy code page is refused at the line that would be misread', async () => {
  await expect(read(Buffer.from(FILE, 'latin1'))).rejects.toThrow('profiles.yaml:3: this is not UTF-8 text.')
})

test('a project needs no profiles file, but one named .yml is not passed over', async () => {
  expect(await read(FILE, 'other.yaml')).toBeUndefined()
  await expect(read(FILE, 'profiles.yml')).rejects.toThrow('Rename profiles.yml to profiles.yaml.')
})
