import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, type Page } from 'proofrun'
import { app, button, heading, problem, PROJECT, test } from './fixtures'

async function openForm(page: Page, env: string): Promise<void> {
  await page.getByRole('link', { name: 'New run' }).click()
  await page.getByRole('link', { name: env }).click()
  await page.getByText('More options').click()
  await page.getByLabel('Runner').selectOption(process.env.RUNNER!)
}

async function askToWrite(page: Page): Promise<void> {
  await openForm(page, 'preview')
  await page.getByLabel('Tags').fill('order')
  await button(page, 'Start the run').click()
  await expect(page.getByRole('dialog')).toContainText('orders.e2e.ts > places an order')
}

const section = (page: Page, title: string) => page.locator('section', { has: heading(page, title) })

test('choosing tests', async ({ page }) => {
  await openForm(page, 'local')
  await button(page, 'Choose tests').click()
  await page.getByRole('checkbox', { name: 'shop.e2e.ts' }).uncheck()
  await expect(page.getByLabel('shows the price')).not.toBeChecked()
  await expect(page.getByLabel('All tests')).toBeChecked({ indeterminate: true })
})

test.describe.serial('a run from here', () => {
  test('chosen tests are watched live', async ({ page }) => {
    await app('hold')
    await openForm(page, 'local')
    await button(page, 'Choose tests').click()
    await page.getByLabel('All tests').uncheck()
    await button(page, 'Start the run').click()
    await expect(problem(page)).toHaveText('Choose at least one test.')
    await page.getByLabel('is quick (1+1)', { exact: true }).check()
    await page.getByLabel('waits for the app').check()
    await page.getByLabel('Tags').fill('other')
    await button(page, 'Start the run').click()
    await expect(problem(page)).toContainText('The options have changed')
    await page.getByLabel('Tags').fill('')
    await button(page, 'Start the run').click()
    await expect(section(page, 'Running now')).toContainText('waits for the app')
    await expect(section(page, 'Done')).toContainText('is quick')
    await expect(page.getByRole('main')).toContainText('1 of 2 tests done')
  })

  test('stopping', async ({ page }) => {
    await page.getByRole('listitem').filter({ hasText: 'running' }).getByRole('link').click()
    await button(page, 'Stop the run').click()
    await expect(heading(page, 'Run was interrupted')).toBeVisible()
    await expect(page.locator('.file .title')).toHaveText(['is quick (1+1)', 'waits for the app'])
  })
})

test('a run from a terminal is followed to its end', async ({ page }) => {
  await app('hold')
  const args = ['run', '--env', 'local', '--run-id', 'typed', '--runner', process.env.RUNNER!, 'live.e2e.ts']
  const env = {
    PATH: process.env.PATH,
    HOME: process.env.HOME,
    PROOFRUN_BROWSER_PATH: process.env.PROOFRUN_BROWSER_PATH,
  }
  const ended = once(
    spawn(process.execPath, [process.env.CLI!, ...args], { cwd: PROJECT, env, stdio: 'ignore' }),
    'exit',
  )
  await expect.poll(() => app('waiting')).toBe('true')
  await page.goto('/runs/typed')
  await expect(section(page, 'Running now')).toContainText('waits for the app')
  await expect(button(page, 'Stop the run')).toHaveCount(0)
  await app('release')
  await expect(heading(page, 'Run passed')).toBeVisible()
  await ended
})

test.describe.serial('writes', () => {
  test('the write dialog', async ({ page }) => {
    await askToWrite(page)
    await expect(page.getByRole('dialog')).not.toContainText('reads the orders')
    await expect(page.getByLabel('Type "preview"')).toBeFocused()
    await page.keyboard.type('yes')
    await page.keyboard.press('Enter')
    await expect(problem(page)).toContainText("That is not the environment's name")
    expect(await app('orders')).toBe('0')
  })

  test('confirming writes', async ({ page }) => {
    await askToWrite(page)
    await page.getByLabel('Type "preview"').fill('preview')
    await button(page, 'Run and write').click()
    await expect(heading(page, 'Run passed')).toBeVisible()
    expect(await app('orders')).toBe('1')
  })
})
