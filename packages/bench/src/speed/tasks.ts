import { range } from '../harness/figures.ts'
import type { Suite } from '../harness/project.ts'

const OPENED = `await expect(page.getByRole('heading')).toHaveText('Tasks')`
const FILL = `await page.getByLabel('Task').fill('Water the ferns')`
const click = (name: string): string => `await page.getByRole('button', { name: '${name}' }).click()`
const ADDED = `await expect(page.getByRole('listitem')).toHaveText(['Water the ferns'])`
const SAVED = `await expect(page.getByRole('status')).toHaveText('Saved 1')`
const CLEARED = `await expect(page.getByRole('listitem')).toHaveCount(0)`
const FOCUS = `await page.getByLabel('Task').focus()`
const ENTER = `await page.getByLabel('Task').press('Enter')`

/** Three, four and five actions. Each assertion waits for one call of the API. */
const BODIES = [
  [OPENED, FILL, click('Add'), ADDED, click('Save'), SAVED],
  [OPENED, FOCUS, FILL, ENTER, ADDED, click('Clear'), CLEARED],
  [OPENED, FOCUS, FILL, ENTER, ADDED, click('Save'), SAVED, click('Clear'), CLEARED],
]

const testOf = (number: number): string => `
test('list ${number}', async ({ page }) => {
  await page.goto('/?list=${number}')
  ${BODIES[number % BODIES.length]!.join('\n  ')}
})`

export function tasksSuite(files: number, perFile: number): Suite {
  const sources = range(files).map((file) => {
    const tests = range(perFile).map((test) => testOf(file * perFile + test))
    return [`tasks-${file}.e2e.ts`, `import { expect, test } from 'proofrun'\n${tests.join('\n')}`] as const
  })
  return { files: Object.fromEntries(sources), tests: files * perFile }
}
