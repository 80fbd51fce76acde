import type { Filter, LocatorStep, LocatorSteps, TextMatch } from '@proofrun/core'
import * as selectors from 'ivya'
import { getElementAccessibleDescription, isElementVisible } from 'ivya/utils'
import { stop } from './replies.ts'
import { squeezed } from './text.ts'

/** Steps within one document. A regular expression arrives as its `source` and `flags`. */
export interface Query {
  steps: LocatorSteps
  testIdAttribute: string
}

/** An element that an earlier operation found. */
export type Held = string

export const isWebKit = 'GestureEvent' in window || navigator.vendor.startsWith('Apple')
const ivya = selectors.Ivya.create({ browser: isWebKit ? 'webkit' : 'chromium' })

function addFilter(name: string, keeps: (element: Element, body: string) => boolean): void {
  ivya._engines.set(name, {
    queryAll: (root, body: string) => (root instanceof Element && keeps(root, body) ? [root] : []),
  })
}

const revived = (text: TextMatch): TextMatch =>
  typeof text === 'string' ? text : new RegExp(text.source, text.flags)

// ivya reads `visible=false` as true.
addFilter('visible', (element, body) => isElementVisible(element) === (body === 'true'))
addFilter('internal:description', (element, body) => {
  const [text, exact, includeHidden] = JSON.parse(body) as [TextMatch, boolean, boolean]
  const actual = squeezed(getElementAccessibleDescription(element, includeHidden))
  if (typeof text !== 'string') return actual.search(revived(text)) >= 0
  const wanted = squeezed(text)
  return exact ? actual === wanted : actual.toLowerCase().includes(wanted.toLowerCase())
})

const NESTING = { and: 'and', or: 'or', locator: 'chain' }

function selectorOf({ steps, testIdAttribute }: Query): string {
  const nested = (engine: string, inner: LocatorSteps): string =>
    `internal:${engine}=${JSON.stringify(selectorOf({ steps: inner, testIdAttribute }))}`
  const byText = (engine: string, text: TextMatch): string =>
    selectors.getByTextSelector(revived(text)).replace('text', engine)
  const filters = ({ has, hasNot, hasText, hasNotText, visible }: Filter): (string | false | undefined)[] => [
    hasText && byText('has-text', hasText),
    hasNotText && byText('has-not-text', hasNotText),
    has && nested('has', has),
    hasNot && nested('has-not', hasNot),
    visible !== undefined && `visible=${visible}`,
  ]

  function partsOf(step: LocatorStep): (string | false | undefined)[] {
    switch (step.kind) {
      case 'selector':
        return [step.selector || 'css=']
      case 'getByRole': {
        const { name, description, ...options } = step.options ?? {}
        return [
          selectors.getByRoleSelector(step.role, { ...options, name: name && revived(name) }),
          description !== undefined &&
            `internal:description=${JSON.stringify([description, options.exact, options.includeHidden])}`,
        ]
      }
      case 'getByTestId':
        return [selectors.getByTestIdSelector(testIdAttribute, revived(step.text))]
      case 'filter':
        return filters(step.filter)
      case 'and':
      case 'or':
      case 'locator':
        return [nested(NESTING[step.kind], step.steps)]
      case 'nth':
        return [`nth=${step.index}`]
      case 'contentFrame':
        throw new Error('Locators that are combined must be in the same frame.')
      default:
        return [BY_TEXT[step.kind](revived(step.text), step.options)]
    }
  }
  return steps.flatMap(partsOf).filter(Boolean).join(' >> ')
}

const BY_TEXT = {
  getByText: selectors.getByTextSelector,
  getByLabel: selectors.getByLabelSelector,
  getByPlaceholder: selectors.getByPlaceholderSelector,
  getByAltText: selectors.getByAltTextSelector,
  getByTitle: selectors.getByTitleSelector,
}

export const all = (query: Query): Element[] =>
  ivya.querySelectorAll(ivya.parseSelector(selectorOf(query)), document)

export const preview = (element: Element): string => ivya.previewNode(element)

export function atMostOne(query: Query): Element | undefined {
  const found = all(query)
  if (found.length < 2) return found[0]
  const lines = found.slice(0, 10).map((element, index) => `\n  ${index + 1}) ${preview(element)}`)
  throw stop('ambiguous', `It matches ${found.length} elements:${lines.join('')}`)
}

const held = new Map<Held, WeakRef<Element>>()
const names = new WeakMap<Element, Held>()
/** Keeps a name from an earlier document from meaning anything in this one. */
const DOCUMENT = crypto.getRandomValues(new Uint32Array(1))[0]

export function hold(element: Element): Held {
  const name = names.get(element) ?? `${DOCUMENT}.${held.size}`
  names.set(element, name)
  held.set(name, new WeakRef(element))
  return name
}

ivya._engines.set('aria-ref', {
  queryAll(_root, name: Held) {
    const element = held.get(name)?.deref()
    return element?.isConnected ? [element] : []
  },
})

export function one(target: Query | Held): Element {
  const element = typeof target === 'string' ? held.get(target)?.deref() : atMostOne(target)
  if (!element?.isConnected) throw stop('obstacle', 'the element was removed from the page')
  return element
}

/** The root and each open shadow root below it. */
export function rootsIn(root: Document | ShadowRoot): (Document | ShadowRoot)[] {
  return [
    root,
    ...[...root.querySelectorAll('*')].flatMap(({ shadowRoot }) => (shadowRoot ? rootsIn(shadowRoot) : [])),
  ]
}
