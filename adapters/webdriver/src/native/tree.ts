import { normalizeText, type TreeNode, type WidgetFacts } from '@proofrun/core'
import { nameOf, overlapOf, type Screen, textOf, type Widget } from './screen.ts'

/** The accessibility tree of a widget. One that is hidden, or only holds others, gives what shows inside it. */
export function treeOf(widget: Widget): TreeNode[] {
  const inside = widget.children.flatMap(treeOf)
  if (!widget.visible) return inside
  const name = nameOf(widget)
  const own = normalizeText((widget.password ? '' : (widget.value ?? widget.text)) ?? '')
  const isPlain = widget.role === 'generic' || widget.role === 'text'
  if (isPlain && (!name || name === own)) return own ? [{ role: 'text', text: own }, ...inside] : inside

  const repeatsName =
    inside.every(({ role }) => role === 'text') && inside.map(({ text }) => text).join(' ') === name
  const content = [
    ...(own && (own !== name || widget.value !== undefined) ? [{ role: 'text', text: own }] : []),
    // What is inside a password field may be the password.
    ...(repeatsName ? [] : inside.filter(({ role }) => !widget.password || role !== 'text')),
  ]
  const states = Object.entries({
    checked: widget.checked,
    disabled: !widget.enabled,
    selected: widget.selected,
  })
  const state = Object.fromEntries(states.filter(([, holds]) => holds).map(([key]) => [key, true]))
  const { placeholder } = widget
  return [
    {
      role: isPlain ? 'group' : widget.role,
      ...(name && { name }),
      ...(Object.keys(state).length > 0 && { state }),
      ...(placeholder && normalizeText(placeholder) !== name && { properties: { placeholder } }),
      ...(content.length === 1 && content[0]!.role === 'text'
        ? { text: content[0]!.text }
        : content.length > 0 && { children: content }),
    },
  ]
}

export function factsOf(screen: Screen, widget: Widget): WidgetFacts {
  const { attributes, box, value, password } = widget
  const id = screen.dialect.identity.find((name) => name !== 'text' && attributes[name])
  const shown = widget.visible && box && screen.box && overlapOf(box, screen.box)
  return {
    tag: `<${widget.element.tagName}${id ? ` ${id}="${attributes[id]}"` : ''}>`,
    text: textOf(widget),
    visibleText: textOf(widget, true),
    drawn: widget.visible
      ? [widget.text, widget.label, widget.placeholder, password ? '' : value].join(' ')
      : '',
    attributes,
    value,
    focused: attributes.focused === undefined ? undefined : attributes.focused === 'true',
    viewportShare: box && screen.box && (shown ? (shown.width * shown.height) / (box.width * box.height) : 0),
  }
}
