import { type Box, normalizeText } from '@proofrun/core'
import { firstLine, messageOf } from '@proofrun/results'
import { type Document, DOMParser, type Element, onErrorStopParsing } from '@xmldom/xmldom'
import { Fault } from '../fault.ts'
import { type Dialect, dialectOf, type Traits } from './dialects.ts'

const LIMITS = { characters: 20_000_000, depth: 500 }

export interface Widget extends Traits {
  element: Element
  attributes: Record<string, string>
  visible: boolean
  enabled: boolean
  selected: boolean
  children: Widget[]
  /** Its place in `Screen.all`, and the place after the last widget inside it. */
  span: [number, number]
}

/** What an app showed at one moment. */
export interface Screen {
  document: Document
  dialect: Dialect
  /** Each widget before those inside it. The first is the root. */
  all: Widget[]
  box: Box | undefined
}

const unreadable = (why: string): Fault =>
  new Fault('other', `The app's page source ${why}`, { inputMayBeSent: false })

const elementsIn = (parent: Element): Element[] =>
  [...parent.childNodes].filter((node): node is Element => node.nodeType === node.ELEMENT_NODE)

function documentOf(source: string): Document {
  if (source.length > LIMITS.characters) throw unreadable(`is longer than ${LIMITS.characters} characters.`)
  try {
    return new DOMParser({ onError: onErrorStopParsing }).parseFromString(source.trim(), 'text/xml')
  } catch (error) {
    throw unreadable(`is not XML: ${firstLine(messageOf(error))}`)
  }
}

export function parseScreen(source: string): Screen {
  const document = documentOf(source)
  const root = document.documentElement!
  const dialect = dialectOf([root, ...elementsIn(root)].map(({ tagName }) => tagName))
  const all: Widget[] = []

  function read(element: Element, depth: number, inHidden: boolean): Widget {
    if (depth > LIMITS.depth) throw unreadable(`is nested more than ${LIMITS.depth} deep.`)
    const attributes = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]))
    const content = [...element.childNodes].map((node) =>
      node.nodeType === node.TEXT_NODE ? node.nodeValue : '',
    )
    const traits = dialect.traitsOf(element.tagName, attributes, content.join('').trim())
    const hidden = inHidden || !traits.shown
    const widget: Widget = {
      ...traits,
      element,
      // As in HTML, which is how core knows to keep what is typed there out of the record.
      attributes: traits.password ? { ...attributes, type: 'password' } : attributes,
      visible: !hidden && (!traits.box || (traits.box.width > 0 && traits.box.height > 0)),
      enabled: attributes.enabled !== 'false',
      selected: attributes.selected === 'true' || /\bSelected\b/.test(attributes.traits ?? ''),
      children: [],
      span: [all.length, 0],
    }
    all.push(widget)
    widget.children = elementsIn(element).map((child) =>
      read(child, depth + 1, hidden && !!dialect.hidesChildren),
    )
    widget.span[1] = all.length
    // iOS repeats a button's words in a text inside it.
    if (widget.text && widget.children.some((child) => child.text === widget.text)) widget.text = undefined
    return widget
  }

  read(root, 1, false)
  const size = {
    x: 0,
    y: 0,
    width: Number(root.getAttribute('width')),
    height: Number(root.getAttribute('height')),
  }
  return { document, dialect, all, box: size.width > 0 ? size : all.find(({ box }) => box?.width)?.box }
}

/** Its own text and that of the widgets inside it. The values of fields are no part of it. */
export function textOf(widget: Widget, visibleOnly = false): string {
  const own = visibleOnly && !widget.visible ? '' : widget.text
  return [own, ...widget.children.map((child) => textOf(child, visibleOnly))].filter(Boolean).join(' ')
}

const NAMED_BY_CONTENT = new Set([
  'button',
  'link',
  'heading',
  'checkbox',
  'radio',
  'switch',
  'tab',
  'menuitem',
])

/** The accessible name. */
export function nameOf(widget: Widget): string {
  const { label, placeholder, role } = widget
  return normalizeText(label || placeholder || (NAMED_BY_CONTENT.has(role) ? textOf(widget) : ''))
}

/** The part that two boxes share. */
export function overlapOf(a: Box, b: Box): Box | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)]
  const width = Math.min(a.x + a.width, b.x + b.width) - x
  const height = Math.min(a.y + a.height, b.y + b.height) - y
  return width > 0 && height > 0 ? { x, y, width, height } : undefined
}
