import { chmodSync, lstatSync, statSync, symlinkSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { agentManifest, init, type Initialised } from './index.ts'
import { filesOf, installed, JEST, projectOf, SKILL, VITEST, write } from './testing/project.ts'

const actions = ({ files }: Initialised) =>
  Object.fromEntries(files.map(({ file, action }) => [file, action]))
const json = JSON.stringify

test.each([
  [{}, 'npm run dev', 3000],
  [{ scripts: { dev: 'vite', start: 'node server.js' } }, 'npm run dev', 5173],
  [{ scripts: { dev: 'vite --port 8000' }, packageManager: 'pnpm@10.0.0' }, 'pnpm run dev', 8000],
  [{ scripts: { start: 'PORT=4000 node server.js' } }, 'npm run start', 4000],
])('the config suggests the server of %j', async (manifest, command, port) => {
  const root = projectOf({ ...JEST, 'package.json': json(manifest) })
  await init(root)
  const config = filesOf(root)['proofrun.config.js']
  expect(config).toContain(`baseURL: 'http://localhost:${port}'`)
  expect(config).toContain(`command: '${command}', url: 'http://localhost:${port}'`)
})

describe('the runner', () => {
  test.each([
    ['its test script', { 'package.json': json({ scripts: { test: 'jest --ci' } }) }],
    ['its config', { 'jest.config.js': 'module.exports = {}', 'vite.config.js': 'export default {}' }],
    ['its dependencies', { 'package.json': json({ devDependencies: { jest: '30' } }) }],
  ])('is told by %s where both are installed', async (_, files) => {
    expect((await init(projectOf({ ...VITEST, ...JEST, ...files }))).runner.name).toBe('jest')
  })

  test.each([
    [{ 'pnpm-lock.yaml': '' }, {}, 'pnpm add -D vitest'],
    [VITEST, { runner: 'jest' }, 'Jest is not installed'],
    [installed('vitest', '4.0.18'), {}, 'this is 4.0.18'],
    [VITEST, { force: ['package.json'] }, '"package.json" is none'],
    [{ ...VITEST, 'proofrun.config.js': 'throw new Error("no")' }, { github: true }, 'could not be loaded'],
  ])('refusal %# writes nothing', async (files, options, message) => {
    const root = projectOf(files)
    const before = filesOf(root)
    await expect(init(root, options)).rejects.toThrow(message)
    expect(filesOf(root)).toEqual(before)
  })

  test('is wired by a call, in the config or in a file that it imports, and not by a comment', async () => {
    const wired = "import { proofrun as p } from 'proofrun/vitest'\nexport default { plugins: [p()] }"
    const merged = "import base from './vite.config'\nexport default mergeConfig(base, {})"
    const through = await init(projectOf({ ...VITEST, 'vite.config.ts': wired, 'vitest.config.ts': merged }))
    expect(actions(through)['vitest.config.ts']).toBe('unchanged')
    const commented = await init(
      projectOf({ ...VITEST, 'vite.config.ts': `/* ${wired} */\nexport default {}` }),
    )
    expect(actions(commented)['vite.config.ts']).toBe('edited')
  })

  test.each([
    ['a spread', 'export default { ...base }'],
    ['Latin-1', Buffer.from('// caf\xe9\nexport default {}', 'latin1')],
  ])('a config with %s is left, and the line is printed', async (_, content) => {
    const root = projectOf({ ...VITEST, 'vite.config.js': content })
    const { wired, files } = await init(root)
    expect([wired, files.at(-1).note]).toEqual([false, expect.stringContaining('plugins: [proofrun()]')])
    expect(filesOf(root)['vite.config.js']).toBe(content.toString())
  })

  test('a linked config stays a link, with its mode', async () => {
    const root = projectOf({ ...JEST, 'shared.js': 'module.exports = {}' })
    chmodSync(path.join(root, 'shared.js'), 0o700)
    const link = path.join(root, 'jest.config.js')
    symlinkSync('shared.js', link)
    await init(root)
    expect([lstatSync(link).isSymbolicLink(), statSync(link).mode & 0o777]).toEqual([true, 0o700])
    expect(filesOf(root)['shared.js']).toContain('withProofrun({})')
  })

  test.each([
    [
      '\uFEFF{\r\n  "a": 1,\r\n  "jest": {\r\n    "bail": 1\r\n  }\r\n}\r\n',
      '\uFEFF{\r\n  "a": 1\r\n}\r\n',
      '{\n  "bail": 1\n}',
    ],
    ['{"jest":{"bail":1},"a":1}', '{"a":1}', '{"bail":1}'],
  ])('the key jest moves out of package.json (%#)', async (before, after, moved) => {
    const root = projectOf({ ...JEST, 'package.json': before })
    await init(root)
    expect(filesOf(root)).toMatchObject({
      'package.json': after,
      'jest.config.js': expect.stringContaining(`withProofrun(${moved})`),
    })
  })

  test.each([
    ['jest.config.json', '\uFEFF{ "bail": 1 }\n'],
    ['package.json', json({ scripts: { test: 'jest -c package.json' }, jest: { bail: 1 } })],
  ])('%s stays where something may name it', async (file, text) => {
    const root = projectOf({ ...JEST, [file]: text })
    expect(actions(await init(root))[file]).toBe('manual')
    expect(filesOf(root)[file]).toBe(text)
    expect(filesOf(root)['jest.config.js']).toBeUndefined()
  })

  async function inMonorepo(files: Record<string, string>, packages = ['shop']) {
    const top = projectOf({
      'pnpm-workspace.yaml': '',
      'apps/shop/package.json': '{}',
      'apps/admin/package.json': '{}',
      ...files,
    })
    const done = []
    for (const name of packages) done.push(await init(path.join(top, 'apps', name)))
    return { top, done, files: filesOf(top) }
  }

  test('a package that a monorepo lists gets a config of its own', async () => {
    const outer = "export default { test: { projects: ['./apps/*'] } }"
    const { files } = await inMonorepo({ ...VITEST, 'vitest.config.ts': outer })
    expect(files).toMatchObject({
      'vitest.config.ts': outer,
      'apps/shop/vitest.config.mjs': expect.stringContaining("proofrun({ name: 'apps-shop-e2e' })"),
    })
  })

  test('a package that the config above runs is wired there, and the next one by hand', async () => {
    const outer = "module.exports = { projects: ['<rootDir>/apps/*'] }"
    const { done, files } = await inMonorepo({ ...JEST, 'jest.config.js': outer }, ['shop', 'shop', 'admin'])
    expect(done.map((each) => actions(each)['../../jest.config.js'])).toEqual([
      'edited',
      'unchanged',
      'manual',
    ])
    expect(files['jest.config.js']).toContain(
      "}, { name: 'apps-shop-e2e', config: 'apps/shop/proofrun.config.js' })",
    )
    expect(done[2].files.at(-1).note).toContain(
      "proofrunProject({ name: 'apps-admin-e2e', config: 'apps/admin/proofrun.config.js' })",
    )
  })

  test('a package inside a Proofrun project gets no config that would be ignored', async () => {
    const outer = "import { proofrun } from 'proofrun/vitest'\nexport default { plugins: [proofrun()] }"
    const { top, done, files } = await inMonorepo({ ...VITEST, 'vitest.config.ts': outer })
    expect(done[0]).toMatchObject({ root: top, wired: true })
    expect(files['apps/shop/proofrun.config.mjs']).toBeUndefined()
  })
})

test.each([
  [{ include: ['src'], compilerOptions: { rootDir: 'src' } }, 'ts'],
  [{ compilerOptions: { noEmit: true, skipLibCheck: true } }, 'ts'],
  [{ extends: './base.json' }, 'mjs'],
  [{ compilerOptions: { outDir: 'dist', skipLibCheck: true } }, 'mjs'],
  [{ compilerOptions: { module: 'nodenext', verbatimModuleSyntax: true, skipLibCheck: true } }, 'mjs'],
])('with the tsconfig %j, the first test is .%s', async (tsconfig, extension) => {
  const base = json({ compilerOptions: { rootDir: 'src', skipLibCheck: true } })
  const root = projectOf({
    ...JEST,
    'src/a.ts': '',
    'base.json': base,
    'tsconfig.json': `// Ours\n${json(tsconfig)}`,
  })
  expect(actions(await init(root))[`e2e/example.e2e.${extension}`]).toBe('created')
})

describe('generated files', () => {
  const [CLAUDE, AGENTS] = ['.claude', '.agents'].map((folder) => `${folder}/skills/proofrun-debug/SKILL.md`)

  test('twice is the same as once, even after git changed the line ends', async () => {
    const root = projectOf(VITEST)
    const options = { github: true, skills: true, update: true }
    expect(new Set(Object.values(actions(await init(root, options))))).toEqual(new Set(['created']))
    write(
      root,
      Object.fromEntries(
        Object.entries(filesOf(root)).map(([file, text]) => [file, `\uFEFF${text.replaceAll('\n', '\r\n')}`]),
      ),
    )
    const before = filesOf(root)
    expect(new Set(Object.values(actions(await init(root, options))))).toEqual(new Set(['unchanged']))
    expect(filesOf(root)).toEqual(before)
  })

  test('--update rewrites only what was not edited, and --force only what it names', async () => {
    const own = { 'proofrun.config.js': 'module.exports = {}', 'AGENTS.md': 'Ours', 'cart.e2e.ts': '' }
    const root = projectOf({ ...VITEST, ...own })
    await init(root, { skills: true })
    write(root, { [SKILL]: 'Newer', [CLAUDE]: `${filesOf(root)[CLAUDE]}Mine\n` })
    expect(actions(await init(root, { skills: true }))).toMatchObject({ [CLAUDE]: 'kept', [AGENTS]: 'kept' })
    expect(actions(await init(root, { update: true }))).toMatchObject({
      [CLAUDE]: 'kept',
      [AGENTS]: 'updated',
    })
    expect(filesOf(root)[CLAUDE]).toContain('Mine')
    expect(actions(await init(root, { force: [CLAUDE] }))[CLAUDE]).toBe('replaced')
    expect(filesOf(root)).toMatchObject({ ...own, [CLAUDE]: expect.stringMatching(/^Newer/) })
    expect(Object.keys(filesOf(root)).join()).not.toContain('example')
  })

  const entry = { command: 'node', args: ['node_modules/proofrun/dist/cli.mjs', 'mcp'] }
  test.each([
    [
      '{\n  "mcpServers": {\n    "other": { "url": "x" }\n  },\n  "a": 1\n}',
      { mcpServers: { other: { url: 'x' }, proofrun: entry }, a: 1 },
    ],
    ['\uFEFF{"a":1}', { a: 1, mcpServers: { proofrun: entry } }],
    ['{"mcpServers":{"proofrun":{"url":"x"}}}', { mcpServers: { proofrun: { url: 'x' } } }],
    ['{"mcpServers":[]}', { mcpServers: [] }],
  ])('.mcp.json keeps what it has (%#)', async (before, after) => {
    const root = projectOf({ ...VITEST, '.mcp.json': before })
    await init(root, { skills: true })
    expect(JSON.parse(filesOf(root)['.mcp.json'].trim())).toEqual(after)
  })

  test.each([
    ['package-lock.json', 'npm ci', 'npx'],
    ['pnpm-lock.yaml', 'pnpm install --frozen-lockfile', 'pnpm exec'],
    ['yarn.lock', 'yarn install --frozen-lockfile', 'yarn run'],
    ['bun.lock', 'bun install --frozen-lockfile', 'bun run'],
  ])('the workflow fits %s, the package and its config', async (lockfile, install, exec) => {
    const top = projectOf({
      ...VITEST,
      [lockfile]: '',
      'apps/shop/proofrun.config.js': "module.exports = { secrets: { env: ['PASSWORD'] } }",
      'apps/shop/profiles.yaml': `profiles:\n${['production', 'local', 'staging'].map((env) => `  - { id: ${env}, env: ${env}, baseURL: 'https://shop.example' }`).join('\n')}`,
    })
    await init(path.join(top, 'apps/shop'), { github: true })
    const { steps } = parse(filesOf(top)['.github/workflows/proofrun-apps-shop.yml']).jobs.e2e
    expect(steps).toContainEqual({ run: install })
    expect(steps.slice(-2)).toMatchObject([
      {
        run: `${exec} proofrun run --env staging --run-id ci`,
        'working-directory': 'apps/shop',
        env: { PASSWORD: '${{ secrets.PASSWORD }}' },
      },
      { if: 'always()', with: { path: 'apps/shop/.proofrun/runs/ci' } },
    ])
  })
})

test('the manifest describes a broken project, and writes nothing', async () => {
  const root = projectOf({ 'proofrun.config.js': 'module.exports = { retrys: 1 }' })
  const before = filesOf(root)
  expect(await agentManifest(root, { commands: [], tools: [] })).toMatchObject({
    runner: { wired: false, error: expect.stringContaining('Neither') },
    config: { file: 'proofrun.config.js', loads: false, error: expect.stringContaining('retries') },
    next: 'npx proofrun doctor',
  })
  expect(filesOf(root)).toEqual(before)
})
