import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { findTest, type Run, saveArtifact } from '@proofrun/results'
import { expect, test } from 'vitest'
import { acting, threeActs } from '../../../packages/results/src/testing/acts.ts'
import { writeRun } from '../../../packages/results/src/testing/folders.ts'
import { failure, oneFile, PASSED } from '../../../packages/results/src/testing/logs.ts'
import { shopRun } from '../../../packages/results/src/testing/shop-run.ts'
import { html } from './index.ts'

async function pageOf(run: Run & { root: string }): Promise<string> {
  await html().onEnd!(run)
  return readFileSync(path.join(run.dir, 'report.html'), 'utf8')
}

test('failures come first, with their evidence', async () => {
  const page = await pageOf(writeRun(shopRun))
  const inOrder = [
    'Run failed',
    'shows the total',
    'Flaky, passed only on a retry',
    'class="line current"',
    'TEA10',
    'no-error-page',
    'TypeError: price is undefined',
    'POST http://shop.test/prices',
    'Review your order',
    'Difference',
    'judged by judge-1',
    '<mark>Total: $24.00</mark>',
    'Attempt 1 of 2',
    'All tests',
    'replayed from a pin',
    'Skipped: not today',
  ]
  const positions = inOrder.map((text) => page.indexOf(text, page.indexOf('<body>')))
  expect(inOrder.filter((_, index) => positions[index]! <= (positions[index - 1] ?? 0))).toEqual([])
})

test('it has no inline script or style, and names only files of its own folder', async () => {
  const run = writeRun(shopRun)
  const page = await pageOf(run)
  expect(page).not.toMatch(/<script>|<style| style=/)
  expect(page).not.toMatch(/<img (?!loading="lazy")/)
  const targets = Array.from(page.matchAll(/ (?:src|href)="([^"]*)"/g), ([, target]) => target!)
  const exists = (target: string): boolean =>
    target.startsWith('#') ? page.includes(`id="${target.slice(1)}"`) : existsSync(path.join(run.dir, target))
  expect(targets).toContain('report.css')
  expect(targets.filter((target) => !exists(target))).toEqual([])
})

test('markup in titles, errors, reasons and evidence stays text', async () => {
  const markup = '</script></pre><injected a="1">\x1b[31m\0'
  const run = writeRun(shopRun)
  const { test: judged } = findTest(run.result, '3')
  const [evaluation] = judged.evaluations!
  judged.testId += `title${markup}`
  judged.failure!.message = `error${markup}`
  evaluation!.criteria[0]!.reason = `reason${markup}`
  evaluation!.evidence[0]!.path = saveArtifact(run.dir, `evidence${markup}`, 'txt')

  const page = await pageOf(run)
  for (const place of ['title', 'error', 'reason', 'evidence']) {
    expect(page).toContain(`${place}&lt;/script>&lt;/pre>&lt;injected a=&quot;1&quot;>\\u0000`)
  }
  expect(page.match(/<injected|<\/script/g)).toEqual(['</script'])
})

test('an AI step is open unless it was replayed, and its texts stay text', async () => {
  const page = await pageOf(writeRun(oneFile({ name: 'pays', attempts: [acting(threeActs('<injected>'))] })))
  const folds = page.matchAll(/<details class="fold"( open)?><summary><b>AI step<.*?"badge \w+">(\w+)/g)
  expect(Array.from(folds, ([, open, badge]) => [badge, Boolean(open)])).toEqual([
    ['replayed', false],
    ['healed', true],
    ['planned', true],
  ])
  expect(page).toContain('<span class="tag">healed</span>')
  expect(page).toContain('It matches 3 elements.&lt;injected>')
  expect(page).not.toContain('<injected')
})

test('a path outside the folder is not linked, and a damaged file does not cost the report', async () => {
  const run = writeRun(shopRun)
  const { test: failed } = findTest(run.result, '0')
  failed.evidence = ['screenshot', 'attachment', 'aria'].map((kind) => ({ kind, path: '../outside.png' }))
  writeFileSync(path.join(run.dir, failed.diagnostics!.console.path!), '[{')
  const page = await pageOf(run)
  expect(page).not.toContain('outside.png')
  expect(page).toContain('<b>Console</b> <span class="muted">unavailable')
})

test('a refused run shows its cause and no list of tests', async () => {
  const page = await pageOf(
    writeRun({ main: [{ type: 'run.failed', failure: failure('usage', 'Bad key.') }] }),
  )
  expect(page).toContain('Bad key.')
  expect(page).not.toContain('All tests')
})

test('5,000 tests with 500 screenshots stay a small page', { timeout: 60_000 }, async () => {
  const run = writeRun((dir) => {
    const failed = shopRun(dir).files![0]!.tests![0]!.attempts[0]!
    const passed = { ...failed, outcome: PASSED, events: failed.events!.slice(0, 3) }
    const tests = Array.from({ length: 5000 }, (_, index) => ({
      name: `test ${index}`,
      attempts: [index % 10 === 0 ? failed : passed],
    }))
    return oneFile(...tests)
  })
  const page = await pageOf(run)
  expect(page.match(/<details class="test"/g)).toHaveLength(5000)
  expect(page.match(/<details class="test" open/g)).toHaveLength(1)
  expect(page.match(/<img /g)).toHaveLength(500)
  expect(page.length).toBeLessThan(5_000_000)
})
