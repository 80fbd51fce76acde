import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { CHECKOUT, type Files, Project, start } from './harness/index.ts'
import { SOURCES } from './types/sources.ts'

const read = (file: string): string => readFileSync(path.join(CHECKOUT, file), 'utf8')

/** The `ts` blocks of a page that start with an import, padded so that tsc gives the page's line numbers. */
function examplesOf(page: string): [file: string, source: string][] {
  const text = read(page)
  return [...text.matchAll(/^```ts\n((?:\/\/.*\n|\n)*import [^]*?)^```/gm)].map((block, index) => {
    const line = text.slice(0, block.index).split('\n').length
    return [`examples/${page}.${index + 1}.ts`, '\n'.repeat(line) + block[1]]
  })
}

/** A module whose one type is every word in the inline code of the API reference. */
function documentedNames(): string {
  const spans = read('docs/api.md')
    .replace(/^```[^]*?^```/gm, '')
    .match(/`[^`]+`/g)!
  const names = new Set(spans.join(' ').match(/[\w$]+/g))
  return `export type Documented = ${[...names].map((name) => `'${name}'`).join(' | ')}`
}

const pages = ['README.md', ...readdirSync(path.join(CHECKOUT, 'docs')).map((name) => `docs/${name}`)]
const examples: Files = Object.fromEntries(pages.filter((page) => page.endsWith('.md')).flatMap(examplesOf))

const compilerOptions = {
  target: 'es2023',
  module: 'preserve',
  strict: true,
  skipLibCheck: true,
  noEmit: true,
  allowImportingTsExtensions: true,
  noErrorTruncation: true,
  paths: { 'playwright-core': [path.join(CHECKOUT, 'node_modules/playwright-core')] },
  types: ['node'],
  typeRoots: [path.join(CHECKOUT, 'node_modules/@types')],
}

let errors: string[]
const errorsIn = (prefix: string): string[] => errors.filter((error) => error.startsWith(prefix))

beforeAll(async () => {
  const project = new Project({
    ...SOURCES,
    ...examples,
    'documented.ts': documentedNames(),
    'canary.ts': "import { test } from 'proofrun'\ntest(1)",
    'tsconfig.json': JSON.stringify({ compilerOptions, include: ['**/*.ts'] }),
  })
  const tsc = path.join(CHECKOUT, 'node_modules/typescript/bin/tsc')
  const { output } = await start(process.execPath, [tsc, '--pretty', 'false'], { cwd: project.dir }).ended
  errors = output.trim().split(/\n(?=\S)/)
})

// After a syntax error in any file, tsc checks the types of none.
test('tsc checks the project, and finds no fault outside the files below', () => {
  const covered = [...Object.keys(SOURCES), 'examples/']
  const others = errors.filter((error) => !covered.some((prefix) => error.startsWith(prefix)))
  expect(others).toEqual([expect.stringMatching(/^canary\.ts\(2,1\): error TS2554/)])
})

test.each(Object.keys(SOURCES).filter((file) => file !== 'reference.ts'))(
  '%s checks against the built declarations',
  (file) => expect(errorsIn(file)).toEqual([]),
)

test('the examples in the README and the docs check', () => {
  expect(Object.keys(examples)).toEqual(
    expect.arrayContaining(['examples/README.md.1.ts', 'examples/docs/api.md.1.ts']),
  )
  expect(errorsIn('examples/')).toEqual([])
})

test('docs/api.md names every method and matcher', () => {
  expect(errorsIn('reference.ts')).toEqual([])
})

// A project of its own, since the names that it declares would hold in every file above.
test('apps that a project declares are the only names of the option and the fixture', async () => {
  const project = new Project({
    'a.ts': `import { type Page, test } from 'proofrun'
declare module 'proofrun' { interface Apps { admin: Page } }
test('a', { apps: ['admin'] }, async ({ apps }) => { await apps.admin.goto('/') })
// @ts-expect-error
test('b', { apps: ['amdin'] }, () => {})
// @ts-expect-error
test('c', ({ apps }) => void apps.amdin)`,
    'tsconfig.json': JSON.stringify({
      compilerOptions: { ...compilerOptions, noUncheckedIndexedAccess: true },
    }),
  })
  const tsc = path.join(CHECKOUT, 'node_modules/typescript/bin/tsc')
  expect(await start(process.execPath, [tsc], { cwd: project.dir }).ended).toMatchObject({
    output: '',
    exitCode: 0,
  })
})
