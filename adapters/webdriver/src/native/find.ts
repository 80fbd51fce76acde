import {
  type Filter,
  type LocatorStep,
  type LocatorSteps,
  matchesText,
  type RoleOptions,
  type TextMatch,
} from '@proofrun/core'
import { messageOf, usageError } from '@proofrun/results'
import xpath from 'xpath'
import { allowOnly, unsupported } from './refusals.ts'
import { nameOf, type Screen, textOf, type Widget } from './screen.ts'

/** Where a search starts: inside a widget, or at the top of the screen. */
type Scope = Widget | undefined
type Test = (widget: Widget) => boolean

const fits = (text: string | undefined, wanted: TextMatch, exact = false): boolean =>
  !!text &&
  matchesText(text, wanted, exact || typeof wanted !== 'string' ? {} : { part: true, ignoreCase: true })

function byRole(role: string, options: RoleOptions = {}): Test {
  const { name, exact, includeHidden, checked, disabled, selected, ...others } = options
  allowOnly(others, [])
  return (widget) =>
    widget.role === (role === 'image' ? 'img' : role) &&
    (widget.visible || !!includeHidden) &&
    (name === undefined || fits(nameOf(widget) || ' ', name, exact)) &&
    (checked === undefined || widget.checked === checked) &&
    (disabled === undefined || widget.enabled !== disabled) &&
    (selected === undefined || widget.selected === selected)
}

function testOf(step: LocatorStep, testIdAttribute: string | undefined): Test {
  if (step.kind === 'getByRole') return byRole(step.role, step.options)
  if (step.kind === 'getByTestId') {
    return ({ testIds, attributes }) =>
      (testIdAttribute ? [attributes[testIdAttribute]] : testIds).some(
        (id) => !!id && matchesText(id, step.text, { verbatim: true }),
      )
  }
  if (!('text' in step) || step.kind === 'getByTitle') throw unsupported(`${step.kind}()`)
  const has = (text: string | undefined): boolean => fits(text, step.text, step.options?.exact)
  if (step.kind === 'getByPlaceholder') return ({ placeholder }) => has(placeholder)
  if (step.kind === 'getByAltText') return ({ role, label }) => role === 'img' && has(label)
  if (step.kind === 'getByText')
    return (widget) => has(textOf(widget)) && !widget.children.some((child) => has(textOf(child)))
  // iOS gives each text its own words as a label, and Android labels a field by its hint.
  return ({ label, text, role, placeholder }) =>
    !(role === 'text' && label === text) && has(label || placeholder)
}

function byXPath({ document, all }: Screen, selector: string, scopes: Scope[]): Widget[] {
  if (!/^(?:xpath=|\(*\.{0,2}\/|\.\.$)/.test(selector))
    throw unsupported(`the selector ${selector}. Use XPath or a getBy… method.`)
  const path = selector.replace(/^xpath=/, '')
  if (path === '//*' && scopes.includes(undefined)) return all
  const nodes = new Set(
    scopes.flatMap((scope): unknown => {
      try {
        const from = (scope?.element ?? document) as unknown as Node
        const found = xpath.select(scope ? path.replace(/^\//, './') : path, from)
        if (Array.isArray(found)) return found
        throw new Error('it gives a value')
      } catch (error) {
        throw usageError(`${selector} is no XPath of elements: ${messageOf(error)}`)
      }
    }),
  )
  return all.filter(({ element }) => nodes.has(element))
}

/** The widgets that a locator matches, in the order of the source. */
export function find(screen: Screen, locator: LocatorSteps, testIdAttribute?: string): Widget[] {
  const inOrder = (widgets: Widget[]): Widget[] =>
    [...new Set(widgets)].toSorted((a, b) => a.span[0] - b.span[0])
  const inside = (scope: Scope): Widget[] =>
    scope ? screen.all.slice(scope.span[0] + 1, scope.span[1]) : screen.all

  const passes = (widget: Widget, { has, hasNot, hasText, hasNotText, visible }: Filter): boolean =>
    (visible === undefined || widget.visible === visible) &&
    (hasText === undefined || fits(textOf(widget) || ' ', hasText)) &&
    (hasNotText === undefined || !fits(textOf(widget) || ' ', hasNotText)) &&
    (!has || follow(has, widget).length > 0) &&
    (!hasNot || follow(hasNot, widget).length === 0)

  function take(step: LocatorStep, scopes: Scope[], start: Scope): Widget[] {
    const found = scopes.filter((scope) => scope !== undefined)
    switch (step.kind) {
      case 'selector':
        return byXPath(screen, step.selector, scopes)
      case 'filter':
        return found.filter((widget) => passes(widget, step.filter))
      case 'nth':
        return [found.at(step.index) ?? []].flat()
      case 'and': {
        const others = new Set(follow(step.steps, start))
        return found.filter((widget) => others.has(widget))
      }
      case 'or':
        return inOrder([...found, ...follow(step.steps, start)])
      case 'locator':
        return inOrder(scopes.flatMap((scope) => follow(step.steps, scope)))
      default: {
        // As on the web, an element's own text is found in it.
        const own = step.kind === 'getByText' ? found : []
        return inOrder([...own, ...scopes.flatMap(inside)]).filter(testOf(step, testIdAttribute))
      }
    }
  }

  function follow(steps: LocatorSteps, start: Scope): Widget[] {
    return steps.reduce<Scope[]>((scopes, step) => take(step, scopes, start), [start]) as Widget[]
  }

  return follow(locator, undefined)
}

const literal = (text: string): string =>
  text.includes('"') ? `concat("${text.replaceAll('"', `", '"', "`)}")` : `"${text}"`

/**
 * How the server finds a widget: an XPath, its place among the matches, and their number. It goes by what the widget
 * says and not by where it is, so that a screen which has changed since gives no other widget in its place.
 */
export function addressOf(
  { all, dialect }: Screen,
  widget: Widget,
): { path: string; index: number; of: number } {
  const { attributes, element, value } = widget
  const names = dialect.identity.filter(
    (name) =>
      attributes[name] && !/\p{Cc}/u.test(attributes[name]) && !(name === 'text' && value !== undefined),
  )
  const alike = all.filter(
    (other) =>
      other.element.tagName === element.tagName &&
      names.every((name) => other.attributes[name] === attributes[name]),
  )
  const tests = names.map((name) => `[@${name}=${literal(attributes[name]!)}]`)
  return { path: `//${element.tagName}${tests.join('')}`, index: alike.indexOf(widget), of: alike.length }
}
