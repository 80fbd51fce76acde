import { test as base } from 'proofrun'
import { Editor } from './editor'

/** The made-up account of `settings.cjs`. */
export const ACCOUNT = { username: 'ada', password: 'wire-it-up' }

/** Calls Node-RED's admin API. */
async function post(url: string, body: object, token?: string): Promise<Response> {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
  })
  if (!response.ok) throw new Error(`POST ${url} answered ${response.status}: ${await response.text()}`)
  return response
}

export const test = base.extend<{ editor: Editor }>({
  /** Open, signed in and with an empty canvas, whatever an earlier test deployed. */
  editor: async ({ page, baseURL }, use) => {
    const grant = { client_id: 'node-red-editor', grant_type: 'password', scope: '*', ...ACCOUNT }
    const tokens = (await (await post(`${baseURL}/auth/token`, grant)).json()) as { access_token: string }
    await post(`${baseURL}/flows`, [{ id: 'main', type: 'tab', label: 'Main' }], tokens.access_token)
    await page.addInitScript((value) => localStorage.setItem('auth-tokens', value), JSON.stringify(tokens))

    const editor = new Editor(page)
    await editor.open()
    await use(editor)
  },
})

export { expect } from 'proofrun'
