import { lstatSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { temporaryFolder } from '../../../results/src/testing/folders.ts'
import { addProfile, deleteProfile, duplicateProfile, listProfiles } from './index.ts'

function project(text?: string): { root: string; read: () => string } {
  const root = temporaryFolder()
  writeFileSync(path.join(root, 'package.json'), '{}')
  if (text !== undefined) writeFileSync(path.join(root, 'profiles.yaml'), text)
  return { root, read: () => readFileSync(path.join(root, 'profiles.yaml'), 'utf8') }
}

const FILE = `# Our sites
profiles:
  - &base
    id: staging # the usual one
    env: staging
    baseURL: https://staging.shop.example
    tags: &tags [core,   us]

  # Careful
  - id: live
    env: production
    baseURL: https://www.shop.example
    origins: [https://api.pay.example]
    tags: *tags

  - <<: *base
    id: demo
    env: demo
    baseURL: http://localhost:4000
    # tags: [old]

# The end
x-notes: none
`
const NEW = { id: 'new', env: 'local', baseURL: 'http://127.0.0.1:3000' }
const A = '{ id: a, env: local, baseURL: "http://a.example" }'
const B = '{ id: b, env: local, baseURL: "http://b.example" }'

test('the list says what is protected', async () => {
  const { envs, profiles, defaultEnv } = await listProfiles(project(FILE).root)
  expect(envs.map((env) => [env.name, env.protected])).toEqual([
    ['staging', false],
    ['production', true],
    ['demo', true],
  ])
  expect([profiles.map(({ allowed }) => allowed), defaultEnv]).toEqual([[true, false, true], undefined])
})

test('an addition goes after the last entry, in the style of the file', async () => {
  const { root, read } = project(FILE)
  await addProfile(root, { tags: ['a'], ...NEW })
  expect(read()).toBe(
    FILE.replace(
      '# The end',
      '  - id: new\n    env: local\n    baseURL: http://127.0.0.1:3000\n    tags: [a]\n\n# The end',
    ),
  )
})

test.each([
  ['a BOM and CRLF', `\uFEFF${FILE.replaceAll('\n', '\r\n')}`],
  ['CR alone', FILE.replaceAll('\n', '\r')],
  ['no-break spaces', FILE.replaceAll(/^ +/gm, (spaces) => '\u00A0'.repeat(spaces.length))],
  ['no indent', `---\nprofiles:\n- ${A}\n-\n  ${B}\n...\n`],
  ['brackets', `profiles: [${A}, ${B}] # both\n`],
  ['brackets over lines', `profiles: [\n  ${A}, # one\n  ${B},\n]\n`],
  ['an alias for the list', `x-all: &all\n  - ${A}\n  - ${B}\nprofiles: *all\n`],
  [
    'a block of text',
    `profiles:\n  - ${A}\n  - id: b\n    env: local\n    baseURL: http://b.example\n    name: |\n      B\n\n      # b\n`,
  ],
])('a file with %s takes an addition, and each deletion', async (_name, text) => {
  const { root, read } = project(text)
  const { profiles } = await listProfiles(root)
  await addProfile(root, NEW)
  expect((await listProfiles(root)).profiles).toMatchObject([...profiles, NEW])
  expect(new Set(read().match(/^\uFEFF|\r\n?|\n/g))).toEqual(new Set(text.match(/^\uFEFF|\r\n?|\n/g)))
  await deleteProfile(root, 'new')
  const spaceless = (each: string): string => each.replaceAll(/\s/g, '')
  expect(spaceless(read())).toBe(spaceless(text))
  for (const { id } of profiles) {
    const copy = project(text)
    await deleteProfile(copy.root, id)
    expect((await listProfiles(copy.root)).profiles).toEqual(profiles.filter((each) => each.id !== id))
  }
})

test('the anchors of a deleted profile move to where they are used', async () => {
  const { root, read } = project(FILE)
  expect((await deleteProfile(root, 'staging')).notes).toHaveLength(2)
  expect(read()).toContain('  # Careful\n  - id: live\n')
  expect(read()).toContain('tags: &tags [core, us]\n')
  expect(read()).toContain(
    '- <<: &base {env: staging, baseURL: https://staging.shop.example, tags: [core, us]}\n',
  )
})

test('the first profile creates the file, says what that changes, and cannot be deleted', async () => {
  const { root } = project()
  expect(await listProfiles(root)).toMatchObject({ hasFile: false, defaultEnv: 'local' })
  expect((await addProfile(root, NEW)).notes.join(' ')).toContain('no default environment')
  await expect(deleteProfile(root, 'new')).rejects.toThrow('is the only profile')
  expect(await listProfiles(root)).toMatchObject({ hasFile: true, profiles: [NEW] })
})

test('a duplicate has what its source merged in, and a linked file stays linked', async () => {
  const { root } = project(FILE.trimEnd())
  const file = path.join(root, 'profiles.yaml')
  renameSync(file, path.join(root, 'real.yaml'))
  symlinkSync('real.yaml', file)
  await duplicateProfile(root, 'demo', { id: 'demo-2' })
  expect((await listProfiles(root)).profiles.at(-1)).toMatchObject({
    name: 'demo-2',
    env: 'demo',
    tags: ['core', 'us'],
  })
  expect(lstatSync(file).isSymbolicLink()).toBe(true)
})

test('a duplicate keeps its origins only in the same environment', async () => {
  const { root } = project(FILE)
  await duplicateProfile(root, 'live', { id: 'live-2' })
  await duplicateProfile(root, 'live', { id: 'mine', env: 'local', baseURL: 'http://localhost:3000' })
  const { profiles } = await listProfiles(root)
  expect(profiles.slice(-2).map(({ origins }) => origins)).toEqual([['https://api.pay.example'], undefined])
})

test.each([
  [{ id: 'live' }, 'already a profile "live"'],
  [{ id: 'New One' }, 'lowercase words'],
  [{ baseURL: 'https://shop.example/app' }, 'no path'],
  [{ password: 'hunter2' }, '"password" does not belong'],
  [{ env: 'production', email: true }, 'cannot be true in production'],
])('%j is refused, and the file stays', async (change, message) => {
  const { root, read } = project(FILE)
  await expect(addProfile(root, { ...NEW, ...change })).rejects.toThrow(message)
  expect(read()).toBe(FILE)
})

test('any text stays text', async () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary', minLength: 1 }),
    fc.string({ minLength: 1 }),
    fc.constantFrom('a\n  env: x', '*base', 'null', 'a | b'),
  )
  await fc.assert(
    fc.asyncProperty(text, fc.constantFrom(FILE, `profiles: [${A}]`), async (name, file) => {
      const { root } = project(file)
      await addProfile(root, { ...NEW, name, tags: [name] })
      expect((await listProfiles(root)).profiles.at(-1)).toMatchObject({ name, tags: [name] })
    }),
    { seed: 11, numRuns: 100 },
  )
})

test.each([
  { baseURL: 'https://www.shop.example' },
  { baseURL: 'http://SHOP.example.:8080' },
  { baseURL: 'https://admin.shop.example' },
  { origins: ['https://api.pay.example'] },
  { baseURL: 'http://127.0.0.1:4000' },
  { env: 'demo', baseURL: 'https://www.shop.example' },
])('an agent may not add %j, and a person may', async (change) => {
  const { root, read } = project(FILE)
  await expect(addProfile(root, { ...NEW, ...change }, { keepGate: true })).rejects.toThrow(
    'weaken the write gate',
  )
  expect(read()).toBe(FILE)
  await addProfile(root, { ...NEW, ...change })
})

test.each([
  {},
  { env: 'staging', baseURL: 'https://staging.shop.example' },
  { env: 'production', baseURL: 'https://www.shop.example' },
  { env: 'demo', baseURL: 'http://localhost:4000' },
])('an agent may add %j', async (change) => {
  expect(await addProfile(project(FILE).root, { ...NEW, ...change }, { keepGate: true })).toMatchObject({
    id: 'new',
  })
})

test.each([
  ['ts', 'export default'],
  ['mjs', 'export default'],
  ['cjs', 'module.exports ='],
  ['js', 'module.exports ='],
])('an edit of proofrun.config.%s is seen without a restart', async (extension, exporting) => {
  const { root } = project(FILE)
  for (const defaultEnv of ['staging', 'local', 'demo', 'staging']) {
    writeFileSync(
      path.join(root, `proofrun.config.${extension}`),
      `${exporting} { defaultEnv: '${defaultEnv}' }`,
    )
    expect(await listProfiles(root)).toMatchObject({ defaultEnv })
  }
})
