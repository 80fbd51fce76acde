import { existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import manifest from '../../../../package.json' with { type: 'json' }
import { CHECKOUT, type Files, start } from '../harness/index.ts'
import { EmptyProject, repositoryIn, tarballIn } from './empty-project.ts'

const PNPM_HOME = path.join(CHECKOUT, '.tools', manifest.packageManager)
const PNPM = path.join(PNPM_HOME, 'node_modules/.bin/pnpm')
const json = (value: unknown): string => JSON.stringify(value, null, 2)

const scratch = realpathSync(mkdtempSync(path.join(os.tmpdir(), 'proofrun-init-')))
const newFolder = () => mkdtempSync(path.join(scratch, 'f'))
let tarball: string

beforeAll(async () => {
  tarball = await tarballIn(newFolder())
})
afterAll(() => {
  if (!process.env.CONFORMANCE_KEEP) rmSync(scratch, { recursive: true, force: true })
})

function contentsOf(folder: string): [string, string][] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !['node_modules', '.git', '.proofrun'].includes(name))
    .flatMap((entry) => {
      const file = path.join(folder, entry.name)
      return entry.isDirectory() ? contentsOf(file) : [[file, readFileSync(file, 'utf8')]]
    })
}

/** Runs shell commands in a project, with the programs that are installed in `installation`. Each must succeed. */
function shellIn(cwd: string, installation: string): (command: string) => Promise<string> {
  const PATH = [path.join(installation, 'node_modules/.bin'), process.env.PATH].join(path.delimiter)
  return async (command) => {
    const { exitCode, output, stdout } = await start('sh', ['-c', command], { cwd, env: { PATH } }).ended
    expect(exitCode, `${command}\n${output}`).toBe(0)
    return stdout
  }
}

async function expectFirstRun(root: string, installation: string, runner: string, flags = ''): Promise<void> {
  const sh = shellIn(root, installation)
  expect(JSON.parse(await sh(`proofrun init --json ${flags}`))).toMatchObject({
    runner: { name: runner },
    wired: true,
  })
  const written = contentsOf(root)

  const { checks } = JSON.parse(await sh('proofrun doctor --json'))
  expect(checks.filter(({ fix }) => fix)).toEqual([])
  expect(checks.find(({ name }) => name === 'browser').message).toMatch(/^chromium \d+/)

  // The runner itself, so that the unit test runs too.
  const report = JSON.parse(await sh(runner === 'jest' ? 'jest --json' : 'vitest run --reporter=json'))
  const statuses = report.testResults.flatMap((file) =>
    file.assertionResults.map(({ title, status }) => `${title}: ${status}`),
  )
  expect(statuses.toSorted()).toEqual(['a click shows the greeting: passed', 'adds: passed'])
  const result = JSON.parse(readFileSync(path.join(root, '.proofrun/latest/result.json'), 'utf8'))
  expect(result).toMatchObject({ status: 'passed', complete: true, runner: { name: runner } })

  expect(await sh(`proofrun init ${flags}`)).not.toMatch(/created|edited|kept/)
  expect(contentsOf(root)).toEqual(written)
}

const VITEST_UNIT = "import { expect, test } from 'vitest'\ntest('adds', () => expect(1 + 1).toBe(2))\n"

describe('with npm', () => {
  // One install serves three repositories inside it, so `init` must tell which runner each one uses.
  const installation = new EmptyProject(newFolder())
  beforeAll(() =>
    installation.install(
      '--prefer-offline',
      tarball,
      'vitest@4',
      'jest@30',
      'ts-jest@29',
      'typescript@5',
      '@types/jest@30',
    ),
  )

  async function repository(name: string, files: Files) {
    installation.write(
      Object.fromEntries(Object.entries(files).map(([file, text]) => [`${name}/${file}`, text])),
    )
    const root = path.join(installation.dir, name)
    const sh = shellIn(root, installation.dir)
    await sh('git init')
    return { root, sh }
  }

  test('a Vite project with Vitest, and the files for coding agents', async () => {
    const { root, sh } = await repository('vite', {
      'package.json': json({ type: 'module', devDependencies: { vitest: '4' } }),
      'tsconfig.json': json({
        compilerOptions: {
          strict: true,
          noEmit: true,
          skipLibCheck: true,
          target: 'es2022',
          module: 'preserve',
          types: [],
        },
      }),
      'vite.config.ts':
        "import { defineConfig } from 'vite'\n\nexport default defineConfig({\n  plugins: [],\n})\n",
      'src/sum.test.ts': VITEST_UNIT,
    })
    const before = contentsOf(root)
    const agent = JSON.parse(await sh('proofrun init --agent'))
    expect(contentsOf(root)).toEqual(before)
    expect(agent).toMatchObject({
      runner: { wired: false },
      config: { loads: true },
      next: 'npx proofrun init',
    })
    expect([...agent.commands, ...agent.tools].map(({ name }) => name)).toEqual(
      expect.arrayContaining(['doctor', 'cases check', 'get_overview']),
    )

    await expectFirstRun(root, installation.dir, 'vitest', '--skills')
    await sh('tsc')
    const { command, args } = JSON.parse(readFileSync(path.join(root, '.mcp.json'), 'utf8')).mcpServers
      .proofrun
    expect(await sh([command, ...args, '--help'].join(' '))).toContain('Usage: proofrun mcp')
    const skills = readdirSync(path.join(CHECKOUT, 'skills'))
    expect(readdirSync(path.join(root, '.claude/skills'))).toEqual(skills)
  })

  test('a CommonJS project with Jest settings in package.json', async () => {
    const { root, sh } = await repository('commonjs', {
      'package.json': json({
        scripts: { test: 'jest' },
        jest: { roots: ['<rootDir>/src'], globals: { TWO: 2 } },
      }),
      'src/sum.test.js': "test('adds', () => expect(1 + 1).toBe(TWO))\n",
    })
    await expectFirstRun(root, installation.dir, 'jest')

    installation.write({
      'commonjs/proofrun.config.js': "console.log('Loaded')\nmodule.exports = { retrys: 1 }",
    })
    const [, diagnosis, exitCode] = /^([^]*)\n(\d+)\n$/.exec(await sh('proofrun doctor --json; echo $?'))
    expect([JSON.parse(diagnosis).ok, exitCode]).toEqual([false, '1'])
  })

  test('a project with ts-jest', async () => {
    const { root, sh } = await repository('ts-jest', {
      'package.json': json({ devDependencies: { jest: '30', 'ts-jest': '29' } }),
      'tsconfig.json': json({
        compilerOptions: {
          strict: true,
          skipLibCheck: true,
          target: 'es2020',
          module: 'commonjs',
          esModuleInterop: true,
          noEmit: true,
          types: ['jest'],
        },
      }),
      'jest.config.js':
        'const { createDefaultPreset } = require("ts-jest");\r\n\r\nmodule.exports = { ...createDefaultPreset() };\r\n',
      'src/sum.test.ts': "const two: number = 2\ntest('adds', () => expect(1 + 1).toBe(two))\n",
    })
    await expectFirstRun(root, installation.dir, 'jest')
    expect(existsSync(path.join(root, 'e2e/example.e2e.ts'))).toBe(true)
    await sh('tsc')
  })
})

test('pnpm installs from a git URL, once its build is allowed by commit', async () => {
  const repository = newFolder()
  const url = await repositoryIn(repository)
  const source = `${url}#${(await shellIn(repository, repository)('git rev-parse HEAD')).trim()}`
  const project = new EmptyProject(newFolder())
  project.write({ 'sum.test.js': VITEST_UNIT })
  // With pnpm on the PATH, since it calls itself by name for the build.
  const sh = shellIn(project.dir, PNPM_HOME)
  await sh(`git init && pnpm add -D --prefer-offline --allow-build="proofrun@${source}" "${source}" vitest@4`)
  expect(project.readJson('package.json')).toMatchObject({ devDependencies: { proofrun: source } })
  await expectFirstRun(project.dir, project.dir, 'vitest')
}, 900_000)

test('a package of a pnpm monorepo, and its workflow', async () => {
  const top = new EmptyProject(newFolder())
  top.write({
    'pnpm-workspace.yaml': 'packages: [apps/*]\n',
    'apps/shop/package.json': json({
      name: 'shop',
      devDependencies: { vitest: '4', proofrun: `file:${tarball}` },
    }),
    'apps/shop/sum.test.js': VITEST_UNIT,
  })
  await shellIn(top.dir, top.dir)(`git init && "${PNPM}" install --ignore-scripts --prefer-offline`)
  const root = path.join(top.dir, 'apps/shop')
  await expectFirstRun(root, root, 'vitest', '--github')

  const workflow = readFileSync(path.join(top.dir, '.github/workflows/proofrun-apps-shop.yml'), 'utf8')
  const sh = shellIn(root, root)
  const [, playwright] = /^ +(node .+) install --with-deps/m.exec(workflow)
  expect(await sh(`${playwright} --version`)).toMatch(/^Version \d/)
  await sh(`"${PNPM}" ${/run: pnpm (exec .+)/.exec(workflow)[1]}`)
  expect(existsSync(path.join(top.dir, /^ +path: (.+)/m.exec(workflow)[1], 'report.html'))).toBe(true)
}, 900_000)
