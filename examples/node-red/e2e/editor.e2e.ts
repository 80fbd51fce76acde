import { ACCOUNT, expect, test } from './support/fixtures'

const GREETING_FLOW = [
  {
    id: 'say',
    type: 'inject',
    name: 'Say hello',
    props: [{ p: 'payload' }],
    payload: 'Hello',
    payloadType: 'str',
    repeat: '',
    x: 120,
    y: 80,
    wires: [['greet']],
  },
  {
    id: 'greet',
    type: 'template',
    name: 'Greet Ada',
    field: 'payload',
    template: '{{payload}}, Ada!',
    x: 280,
    y: 80,
    wires: [['log']],
  },
  { id: 'log', type: 'debug', name: 'Log', active: true, x: 420, y: 80, wires: [] },
]

test('only the right password opens the editor', async ({ page }) => {
  await page.goto('/')
  await page.getByLabel('Username').fill(ACCOUNT.username)

  await test.step('a wrong password is refused', async () => {
    await page.getByLabel('Password').fill('not-the-password')
    await page.getByRole('button', { name: 'Login' }).click()
    await expect(page.getByText('Login failed')).toBeVisible()
  })

  await test.step('the right one is accepted', async () => {
    await page.getByLabel('Password').fill(ACCOUNT.password)
    await page.getByRole('button', { name: 'Login' }).click()
    await expect(page.getByRole('link', { name: 'Deploy' })).toBeVisible()
  })
})

test('the filter narrows the palette', async ({ editor }) => {
  await editor.filterPalette('mqtt')

  await expect(editor.palette).toHaveText(['mqtt in', 'mqtt out'])
})

test('nodes dragged onto the canvas can be wired', async ({ editor }) => {
  await editor.add('inject', { x: 150, y: 100 })
  await editor.add('debug', { x: 450, y: 100 })
  await expect(editor.nodes).toHaveText(['timestamp', 'debug 1'])
  await expect(editor.wires).toHaveCount(0)

  await editor.wire('timestamp', 'debug 1')

  await expect(editor.wires).toHaveCount(1)
})

test('a node is renamed in its dialog', async ({ editor }) => {
  await editor.add('debug', { x: 150, y: 100 })

  const dialog = await editor.edit('debug 1')
  await dialog.getByRole('textbox', { name: 'Name' }).fill('Audit log')
  await dialog.getByRole('button', { name: 'Done' }).click()

  await expect(dialog).toBeHidden()
  await expect(editor.nodes).toHaveText(['Audit log'])
})

test('an imported flow runs once it is deployed', async ({ editor }) => {
  await editor.import(GREETING_FLOW)
  await editor.deployButton.click()
  await expect(editor.notifications).toContainText('Successfully deployed')

  await editor.showDebugMessages()
  await editor.inject('Say hello')

  await expect(editor.debugMessages).toHaveText(['"Hello, Ada!"'])
})
