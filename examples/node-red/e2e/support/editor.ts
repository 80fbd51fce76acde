import type { Locator, Page } from 'proofrun'

/** What a user does in the Node-RED editor. Its canvas is SVG without roles, so the CSS selectors live here. */
export class Editor {
  /** The node types that the palette shows. */
  readonly palette: Locator
  readonly nodes: Locator
  readonly wires: Locator
  readonly deployButton: Locator
  readonly notifications: Locator
  readonly debugMessages: Locator
  private readonly canvas: Locator

  constructor(private readonly page: Page) {
    this.palette = page.locator('.red-ui-palette-node').filter({ visible: true })
    this.canvas = page.locator('#red-ui-workspace-chart')
    this.nodes = this.canvas.locator('.red-ui-flow-node-group')
    this.wires = this.canvas.locator('.red-ui-flow-link')
    this.deployButton = page.getByRole('link', { name: 'Deploy' })
    this.notifications = page.locator('#red-ui-notifications')
    this.debugMessages = page.locator('.red-ui-debug-msg-payload')
  }

  async open(): Promise<void> {
    await this.page.goto('/')
    // The editor is drawn behind a progress bar, which goes once the flows are in.
    await this.page.getByRole('link', { name: 'Main' }).waitFor()
    await this.page.locator('#red-ui-loading-progress').waitFor({ state: 'hidden' })
  }

  node(label: string): Locator {
    return this.nodes.filter({ hasText: label }).describe(`the node "${label}"`)
  }

  async filterPalette(words: string): Promise<void> {
    // The field listens for keys, so `fill` would go unnoticed.
    await this.page.getByPlaceholder('filter nodes').pressSequentially(words)
  }

  async add(type: string, targetPosition: { x: number; y: number }): Promise<void> {
    const entry = this.palette.filter({ has: this.page.getByText(type, { exact: true }) })
    await entry.dragTo(this.canvas, { targetPosition, steps: 3 })
  }

  async wire(from: string, to: string): Promise<void> {
    const output = this.node(from).locator('.red-ui-flow-port-output')
    await output.dragTo(this.node(to).locator('.red-ui-flow-port-input'), { steps: 3 })
  }

  /** Gives the node's edit dialog. */
  async edit(label: string): Promise<Locator> {
    await this.node(label).dblclick()
    return this.page.locator('.red-ui-tray')
  }

  async import(flow: object[]): Promise<void> {
    await this.page.keyboard.press('ControlOrMeta+i')
    const dialog = this.page.getByRole('dialog', { name: 'Import nodes' })
    const json = dialog.getByRole('textbox')
    await json.fill(JSON.stringify(flow))
    // The dialog checks the text, and enables its button, only after a key.
    await json.press('End')
    await dialog.getByRole('button', { name: 'Import', exact: true }).click()
    // Imported nodes follow the pointer until a click puts them down.
    await this.canvas.click({ position: { x: 300, y: 200 } })
  }

  async showDebugMessages(): Promise<void> {
    await this.page.locator('#red-ui-tab-debug-link-button').click()
  }

  /** Presses the button of an inject node. */
  async inject(label: string): Promise<void> {
    await this.node(label)
      .locator('.red-ui-flow-node-button-button')
      .click({ position: { x: 4, y: 8 } })
  }
}
