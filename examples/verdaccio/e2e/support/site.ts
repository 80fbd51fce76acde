import type { Locator, Page, Secret } from 'proofrun'

/** What a user does on Verdaccio's pages. Many of its controls have no name, so their test ids live here. */
export class Site {
  /** The names in the home page's list. */
  readonly packageNames: Locator
  readonly searchBox: Locator
  readonly loginButton: Locator
  readonly accountButton: Locator
  /** Beside a package's tabs: its version, licence and install commands. */
  readonly sidebar: Locator

  constructor(private readonly page: Page) {
    this.packageNames = page.getByTestId('package-title')
    this.searchBox = page.getByRole('combobox', { name: 'Search Packages' })
    this.loginButton = page.getByRole('banner').getByRole('button', { name: 'Login' })
    this.accountButton = page.getByTestId('logInDialogIcon')
    this.sidebar = page.getByTestId('sidebar')
  }

  async openPackage(name: string, tab?: 'Dependencies' | 'Versions'): Promise<void> {
    await this.page.goto(`/-/web/detail/${name}`)
    if (tab) await this.page.getByRole('tab', { name: tab }).click()
  }

  async signIn(username: string, password: Secret | string): Promise<void> {
    await this.loginButton.click()
    const dialog = this.page.getByRole('dialog')
    await dialog.getByLabel('Username').fill(username)
    await dialog.getByLabel('Password').fill(password)
    await dialog.getByRole('button', { name: 'Login' }).click()
  }
}
