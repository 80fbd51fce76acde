import { existsSync } from 'node:fs'
import path from 'node:path'
import { expect } from 'proofrun'
import { button, heading, MARKUP, problem, PROJECT, projectFile, said, test } from './fixtures'

test.describe.serial('baselines', () => {
  test('baselines to review', async ({ page }) => {
    await page.goto('/runs/tuesday')
    await page.getByRole('link', { name: 'Review screenshots' }).click()
    await expect(page.getByRole('region', { name: 'shows the logo' })).toContainText('top left of the header')
    await expect(page.getByRole('region', { name: 'shows the banner' }).getByRole('slider')).toBeVisible()
    await expect(button(page, 'Accept all 2')).toBeVisible()
  })

  test('accepting one baseline', async ({ page }) => {
    await page.goto('/baselines?run=tuesday')
    const logo = page.getByRole('region', { name: 'shows the logo' })
    const file = path.join(PROJECT, (await logo.locator('code').textContent())!)
    expect(existsSync(file)).toBe(false)
    await logo.getByRole('button', { name: 'Accept' }).click()
    await expect(logo.getByText('accepted')).toBeVisible()
    await expect(page.getByRole('main')).toContainText('1 test to review')
    expect(existsSync(file)).toBe(true)
  })
})

test.describe.serial('pins', () => {
  test('a pin that the gate refuses', async ({ page }) => {
    await page.goto('/pins?run=tuesday')
    await expect(page.locator('.pin.bad')).toContainText('"Pay"')
    await expect(page.locator('.pin.good')).toContainText('"Pay now"')
    await page.getByLabel('Pin', { exact: true }).fill('[{')
    await button(page, 'Add the pin').click()
    await expect(problem(page)).toContainText('JSON')
    await page.getByLabel('Pin', { exact: true }).fill('[{"find":{"role":"listitem"},"count":3}]')
    await button(page, 'Add the pin').click()
    await expect(problem(page)).toContainText('Refused, and nothing was written')
  })

  test('adding a pin', async ({ page }) => {
    await page.goto('/pins?run=tuesday')
    await page.getByLabel('Pin', { exact: true }).fill('[{"find":{"role":"listitem"},"count":2}]')
    await button(page, 'Add the pin').click()
    await expect(said(page)).toContainText('Pinned')
    await expect(heading(page, 'Waiting for a pin')).toHaveCount(0)
    await expect(heading(page, 'The list has 2 plants ai.check')).toBeVisible()
    expect(projectFile('__pins__/shop.e2e.ts.json')).toContain('listitem')
  })
})

test.describe.serial('knowledge', () => {
  test('the list of records', async ({ page }) => {
    await page.getByRole('link', { name: 'Knowledge' }).click()
    await page.getByLabel('Kind').selectOption('caution')
    await button(page, 'Filter').click()
    await expect(heading(page, 'No record matches')).toBeVisible()
    await page.getByRole('link', { name: 'Show 2 records' }).click()
    await expect(page.getByRole('main').getByRole('listitem').filter({ hasText: MARKUP })).toContainText(
      'candidate',
    )
  })

  test('accepting a record', async ({ page }) => {
    await page.goto('/knowledge')
    await page.getByRole('link', { name: MARKUP }).click()
    await expect(page.getByText('gate 3 (person)')).toBeVisible()
    await expect(page.getByText('Trust', { exact: true })).toBeVisible()
    await button(page, 'Accept').click()
    await expect(page.getByText('active', { exact: true })).toBeVisible()
  })

  test('rejecting a record by keyboard', async ({ page }) => {
    await page.goto('/knowledge/cards')
    await button(page, 'Reject…').press('Enter')
    await page.keyboard.type('We no longer take cards')
    await page.keyboard.press('Enter')
    await expect(page.getByText('deprecated', { exact: true })).toBeVisible()
    await expect(page.getByRole('main')).toContainText('rejected: We no longer take cards')
  })
})
