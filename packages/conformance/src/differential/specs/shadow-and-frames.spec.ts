import { expect, test } from '@playwright/test'
import { AMBIGUOUS, served } from './support.ts'

const shadow = (html: string, mode = 'open'): string =>
  `<div id="host"></div><script>host.attachShadow({ mode: '${mode}' }).innerHTML = '${html}'</script>`
const frame = (html: string): string => `<iframe src="${served(html)}"></iframe>`

test('CSS and roles reach into open shadow DOM', async ({ page }) => {
  await page.setContent(shadow('<button>In</button>'))
  await expect(page.locator('#host button')).toBeVisible()
  await expect(page.getByRole('button', { name: 'In' })).toBeVisible()
})

test('XPath does not reach into shadow DOM', async ({ page }) => {
  await page.setContent(shadow('<button>In</button>'))
  await expect(page.locator('//button')).toHaveCount(0)
})

test('closed shadow DOM stays closed', async ({ page }) => {
  await page.setContent(shadow('<button>In</button>', 'closed'))
  await expect(page.locator('button')).toHaveCount(0)
})

test('the text of a host includes its shadow', async ({ page }) => {
  await page.setContent(shadow('<style>b {}</style><b>In</b>'))
  await expect(page.locator('#host')).toHaveText('In')
})

test('a field in shadow DOM takes focus and text', async ({ page }) => {
  await page.setContent(shadow('<label>Name<input></label>'))
  await page.getByLabel('Name').fill('Ada')
  await expect(page.locator('input')).toBeFocused()
  await expect(page.locator('input')).toHaveValue('Ada')
})

test('a matcher sees a change inside shadow DOM', async ({ page }) => {
  await page.setContent(
    `${shadow('<b>a</b>')}<script>setTimeout(() => host.shadowRoot.firstChild.append('b'), 200)</script>`,
  )
  await expect(page.locator('b')).toHaveText('ab')
})

test('a page locator stays out of frames', async ({ page }) => {
  await page.goto(served(frame('<p>In</p>')))
  await expect(page.frameLocator('iframe').getByText('In')).toBeVisible()
  await expect(page.getByText('In')).toHaveCount(0)
})

test('contentFrame and owner are opposites', async ({ page }) => {
  await page.goto(served(frame('<input>')))
  const inner = page.locator('iframe').contentFrame()
  await inner.getByRole('textbox').fill('a')
  await expect(inner.locator('input')).toHaveValue('a')
  await expect(inner.owner()).toHaveAttribute('src')
})

test('frames nest', async ({ page }) => {
  await page.goto(served(frame(frame('<p>Deep</p>'))))
  await expect(page.frameLocator('iframe').frameLocator('iframe').locator('p')).toHaveText('Deep')
})

test('a frame of another origin can be used', async ({ page }) => {
  await page.goto(
    served(
      `<iframe sandbox="allow-scripts" src="${served('<button onclick="this.append(1)">a</button>')}"></iframe>`,
    ),
  )
  const button = page.frameLocator('iframe').getByRole('button')
  await button.click()
  await expect(button).toHaveText('a1')
})

test('a frame that comes late is waited for', async ({ page }) => {
  await page.goto(
    served(
      `<body><script>setTimeout(() => document.body.innerHTML = '${frame('<p>Late</p>')}', 150)</script>`,
    ),
  )
  await expect(page.frameLocator('iframe').locator('p')).toHaveText('Late')
})

test('a locator follows a frame that navigates', async ({ page }) => {
  await page.goto(served(frame('<a href="/two">Next</a>')))
  await page.frameLocator('iframe').getByRole('link').click()
  await expect(page.frameLocator('iframe').locator('h1')).toHaveText('Two')
})

test('two frames are ambiguous', async ({ page }) => {
  await page.goto(served(`${frame('<p>a</p>')}${frame('<p>b</p>')}`))
  await expect(page.frameLocator('iframe').locator('p').click()).rejects.toThrow(AMBIGUOUS)
})

test('what is in a missing frame is hidden', async ({ page }) => {
  await expect(page.frameLocator('iframe').locator('p')).toBeHidden()
  await expect(page.frameLocator('iframe').locator('p')).toHaveCount(0)
})
