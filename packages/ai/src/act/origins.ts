import type { Tab } from '@proofrun/core'
import { ProofrunError } from '@proofrun/results'

/** Where an address is, without its path, which may hold a token. */
function siteOf(url: string): string {
  if (!URL.canParse(url)) return url
  const { origin, protocol } = new URL(url)
  return origin === 'null' ? protocol : origin
}

/** Keeps one `ai.act` on the app's origins. With no `baseURL`, the app is where the step began. */
export class Origins {
  readonly #tab: Tab
  readonly #own: Set<string>
  readonly #earlierTabs: Set<Tab>

  constructor(tab: Tab, further: readonly string[]) {
    const { options, variant, tabs } = tab.session
    const home = tab.driver!.widgets ? undefined : (options.baseURL ?? variant.baseURL)
    this.#tab = tab
    this.#own = new Set([home ?? tab.driver!.url(), ...further].map(siteOf))
    this.#earlierTabs = new Set(tabs)
  }

  has(url: string): boolean {
    return url === 'about:blank' || this.#own.has(siteOf(url))
  }

  /** `what` ends with a preposition: "The link leads to". */
  refusal(what: string, url: string): ProofrunError {
    return new ProofrunError(
      'not_actionable',
      `${what} ${siteOf(url)}, and ai.act stays on the app's origins (${[...this.#own].join(', ')}).\nIf it is part of the app, add it to the profile's \`origins\`. Otherwise write this step with locators.`,
    )
  }

  /** Throws if the page has left, or has opened a window elsewhere. */
  require(): void {
    const url = this.#tab.driver!.url()
    if (!this.has(url)) throw this.refusal('The page is at', url)
    for (const tab of this.#tab.session.tabs) {
      const opened = this.#earlierTabs.has(tab) || tab.isClosed ? undefined : tab.driver?.url()
      if (opened && !this.has(opened)) throw this.refusal('The page opened a window at', opened)
    }
  }
}
