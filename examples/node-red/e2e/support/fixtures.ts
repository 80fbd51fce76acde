import { test as base } from 'proofrun'
import { Editor } from './editor'

/** The made-up account of `settings.cjs`. */
export const ACCOUNT = { username: 'ada', password: 'wire-it-up' }

export const test = base.extend<{ editor: Editor }>({
  /** Open, signed in and with an empty canvas, whatever an earlier test deployed. */
  editor: async ({ page, request }, use) => {
    const granted = await request.post('/auth/token', {
      data: { client_id: 'node-red-editor', grant_type: 'password', scope: '*', ...ACCOUNT },
      failOnStatusCode: true,
    })
    const tokens = (await granted.json()) as { access_token: string }
    await request.post('/flows', {
      data: [{ id: 'main', type: 'tab', label: 'Main' }],
      headers: { authorization: `Bearer ${tokens.access_token}` },
      failOnStatusCode: true,
    })
    await page.addInitScript((value) => localStorage.setItem('auth-tokens', value), JSON.stringify(tokens))

    const editor = new Editor(page)
    await editor.open()
    await use(editor)
  },
})

export { expect } from 'proofrun'
