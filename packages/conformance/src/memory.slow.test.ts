import { describe, expect, test } from 'vitest'
import { config, e2e, Project, RUNNERS } from './harness/index.ts'

const FILES = 6

/**
 * Each file leaves weak references to its data and its page, and notes which of the earlier ones are alive. They hang on
 * a built-in module, since Jest gives each file globals of its own.
 */
const FILE = e2e(`
import { appendFileSync } from 'node:fs'
import v8 from 'node:v8'
import { runInNewContext } from 'node:vm'
const data = { orders: [] }
const watched = (v8.serialize.watched ??= [])

test('opens a page', async ({ page }) => {
  await page.setContent('<h1>Orders</h1>')
  await expect(page.getByRole('heading')).toHaveText('Orders')
  v8.setFlagsFromString('--expose-gc')
  runInNewContext('gc')()
  const alive = watched.map((refs) => Object.keys(refs).filter((name) => refs[name].deref()))
  appendFileSync('alive.jsonl', JSON.stringify(alive) + '\\n')
  // Made in another realm, as any object of this one would hold Jest's whole sandbox.
  watched.push(runInNewContext('(data, page) => ({ data: new WeakRef(data), page: new WeakRef(page) })')(data, page))
})`)

describe.each(RUNNERS)('%s', (runner) => {
  test('a worker lets go of the data and the pages of the files that it has run', async () => {
    const project = new Project({
      ...Object.fromEntries(Array.from({ length: FILES }, (_, index) => [`${index}.e2e.ts`, FILE])),
      'proofrun.config.ts': config('workers: 1, timeouts: { test: 120_000 }'),
    })
    const run = await project.run(runner)
    expect(run.exitCode, run.output).toBe(0)
    const alive = JSON.parse(project.read('alive.jsonl').trim().split('\n').at(-1)!) as string[][]
    expect(alive).toHaveLength(FILES - 1)
    // The first file may be held by the browser that it started, and another by a cache of V8. A leak holds them all.
    expect(alive.slice(1, -1)).toContainEqual([])
  })
})
