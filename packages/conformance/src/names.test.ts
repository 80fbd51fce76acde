// Every name in Playwright's types is either implemented or listed in docs/omissions.md.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import ts from 'typescript'
import { beforeAll, expect, test } from 'vitest'
import { CHECKOUT, e2e, Project, RUNNERS } from './harness/index.ts'

const INTERFACES = {
  page: ['Page'],
  locator: ['Locator'],
  frame: ['FrameLocator'],
  context: ['BrowserContext'],
  browser: ['Browser'],
  request: ['APIRequestContext'],
  keyboard: ['Keyboard'],
  mouse: ['Mouse'],
  clock: ['Clock'],
  test: ['TestType'],
  expect: [
    'GenericAssertions',
    'LocatorAssertions',
    'PageAssertions',
    'APIResponseAssertions',
    'SnapshotAssertions',
  ],
}

function playwrightNames() {
  const runner = createRequire(import.meta.url).resolve('@playwright/test/package.json')
  const files = [
    path.join(CHECKOUT, 'node_modules/playwright-core/types/types.d.ts'),
    path.join(createRequire(runner).resolve('playwright/package.json'), '../types/test.d.ts'),
  ]
  const declared = files.flatMap((file) =>
    ts
      .createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest)
      .statements.filter(ts.isInterfaceDeclaration),
  )
  const membersOf = (name) =>
    declared
      .find((each) => each.name.text === name)!
      .members.flatMap((member) => (member.name && ts.isIdentifier(member.name) ? member.name.text : []))
  return Object.entries(INTERFACES).flatMap(([subject, names]) =>
    [...new Set(names.flatMap(membersOf))].map((name) => `${subject}.${name}`),
  )
}

function documentedOmissions() {
  const rows = readFileSync(path.join(CHECKOUT, 'docs/omissions.md'), 'utf8').matchAll(
    /^\| `(\w+)` +\|([^|]+)\|/gm,
  )
  return [...rows].flatMap(([, subject, names]) =>
    [...names!.matchAll(/`([\w$]+)/g)].map(([, name]) => `${subject}.${name}`),
  )
}

/** Sorts the names as they stand at run time. A matcher exists unless calling it says otherwise. */
const PROBE = e2e(`
import { readFileSync, writeFileSync } from 'node:fs'
const extended = test.extend({})
test('probe', async ({ page, context, browser, request }) => {
  const { keyboard, mouse, clock } = page
  const subjects = { page, locator: page.locator('p'), frame: page.frameLocator('iframe'), context, browser, request, keyboard, mouse, clock, test: extended }
  const found = { implemented: [], omitted: [], missing: [] }
  for (const full of JSON.parse(readFileSync('names.json', 'utf8'))) {
    const [subject, name] = full.split('.')
    let kind = 'implemented'
    try {
      const member = (subjects[subject] ?? expect(1))[name]
      if (member === undefined) kind = 'missing'
      else if (typeof member === 'function' && (subject === 'expect' || member.name === 'omitted')) await member()
    } catch ({ message }) {
      if (/^Proofrun has no .+\\. Use \\w/.test(message)) kind = 'omitted'
      if (message.startsWith('There is no matcher')) kind = 'missing'
    }
    found[kind].push(full)
  }
  writeFileSync('found.json', JSON.stringify(found))
})`)

let found
beforeAll(async () => {
  const project = new Project({
    'a.e2e.ts': PROBE,
    'names.json': JSON.stringify([...playwrightNames(), 'page.madeUp', 'expect.toBeMadeUp']),
  })
  await project.run(RUNNERS[0])
  found = JSON.parse(project.read('found.json'))
})

test('only the two made-up names are missing', () => {
  expect(found.missing).toEqual(['page.madeUp', 'expect.toBeMadeUp'])
  expect(found.implemented.length).toBeGreaterThan(250)
})

test('the omitted names are the documented ones, and each says what to use', () => {
  expect(found.omitted.toSorted()).toEqual(documentedOmissions().toSorted())
})
