import { expect, type Page } from 'proofrun'
import { app, APP_URL, button, heading, MARKUP, problem, projectFile, said, test } from './fixtures'

const row = (page: Page, id: string) => page.getByRole('group', { name: id, exact: true })

test('profiles', async ({ page }) => {
  await page.getByRole('link', { name: 'Profiles' }).click()
  await expect(row(page, 'dev')).toContainText('no login needed')
  await expect(row(page, 'buyer')).toContainText(MARKUP)
  await expect(row(page, 'live')).toContainText('not allowed')
  await expect(heading(page, 'preview')).toContainText('protected')
})

test('a wrong profile', async ({ page }) => {
  const before = projectFile('profiles.yaml')
  await page.goto('/profiles/new')
  await page.getByLabel('Id', { exact: true }).fill('Not An Id')
  await page.getByLabel('Environment', { exact: true }).fill('qa')
  await page.getByLabel('Base URL').fill(APP_URL)
  await page.keyboard.press('Enter')
  await expect(problem(page)).toContainText('lowercase words')
  await expect(page.getByLabel('Base URL')).toHaveValue(APP_URL)
  expect(projectFile('profiles.yaml')).toBe(before)
})

test('adding, duplicating and deleting keep the comments', async ({ page }) => {
  const before = projectFile('profiles.yaml')
  await page.goto('/profiles')
  await page.getByRole('link', { name: 'Add a profile' }).click()
  await page.getByLabel('Id', { exact: true }).fill('eu')
  await page.getByLabel('Environment', { exact: true }).fill('qa')
  await page.getByLabel('Base URL').fill(APP_URL)
  await page.getByLabel('Tags').fill('core, euro')
  await button(page, 'Add the profile').click()
  await expect(said(page)).toContainText('Added to profiles.yaml')
  await page.getByRole('link', { name: 'Duplicate: eu' }).click()
  await button(page, 'Add the profile').click()
  await expect(row(page, 'eu-copy')).toContainText('euro')
  for (const id of ['eu-copy', 'eu']) {
    await button(page, `Delete: ${id}`).click()
    await button(page, 'Delete').click()
    await expect(said(page)).toContainText(`Deleted "${id}"`)
  }
  expect(projectFile('profiles.yaml')).toBe(before)
})

test('without the token nothing changes', async ({ page }) => {
  await page.evaluate(() => localStorage.clear())
  await page.goto('/profiles')
  await expect(page.getByText('You can read, but not change.')).toBeVisible()
  await button(page, 'Delete: dev').click()
  await button(page, 'Delete').click()
  await expect(problem(page)).toContainText('does not have the token')
  expect(projectFile('profiles.yaml')).toContain('id: dev')
})

test.describe.serial('signing in', () => {
  test.skip(!process.env.HAS_DESKTOP, 'There is no display to open a window on.')

  test('an app that is down', async ({ page }) => {
    await page.goto('/profiles')
    await button(page, 'Sign in: gone').click()
    await expect(heading(page, 'Could not sign in')).toBeVisible()
    await expect(page.getByRole('main')).toContainText('did not load')
  })

  test('saving too early', async ({ page }) => {
    await page.goto('/profiles')
    await expect(row(page, 'buyer')).toContainText('not signed in')
    await button(page, 'Sign in: buyer').click()
    await expect(heading(page, 'Waiting for you')).toBeVisible()
    await button(page, 'Save login').click()
    await expect(page.getByRole('main')).toContainText('Not signed in yet')
  })

  test('cancelling, then signing in', async ({ page }) => {
    await page.goto('/profiles/buyer/signin')
    await button(page, 'Cancel').click()
    await expect(heading(page, 'Cancelled')).toBeVisible()
    await app('admit')
    await button(page, 'Try again').click()
    await expect(heading(page, 'Waiting for you')).toBeVisible()
    await button(page, 'Save login').click()
    await expect(heading(page, 'Signed in')).toBeVisible()
    expect(projectFile('.auth/buyer.json')).toContain('"session"')
  })

  test('checking logins', async ({ page }) => {
    await page.goto('/profiles')
    await expect(row(page, 'buyer')).toContainText('login saved')
    await app('revoke')
    await page.getByRole('button', { name: 'Check logins' }).click()
    await expect(row(page, 'buyer')).toContainText('expired')
  })
})
