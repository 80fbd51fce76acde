import { type Held, hold, isWebKit, one, type Query } from './find.ts'
import { stop } from './replies.ts'
import { controlOf, demand, isDisabled, isField, type Need } from './states.ts'
import { squeezed } from './text.ts'

const TYPED = /^(?:email|number|password|search|tel|text|textarea|url)$/
const PICKED = /^(?:color|date|time|datetime-local|month|range|week)$/

function announce(field: Element): void {
  field.dispatchEvent(new Event('input', { bubbles: true, composed: true }))
  field.dispatchEvent(new Event('change', { bubbles: true }))
}

export function focused(): Element | null {
  let active = document.activeElement
  while (active?.shadowRoot?.activeElement) active = active.shadowRoot.activeElement
  return active
}

/** Edits as the browser does for a user, so that limits of length, undo and `change` all work. */
export function insertText(text: string): void {
  const inputType = text ? 'insertText' : 'deleteContentForward'
  const init = { inputType, data: text || null, bubbles: true, cancelable: true, composed: true }
  // Only WebKit announces a command itself, and rich editors act on the announcement.
  if (!isWebKit && !focused()?.dispatchEvent(new InputEvent('beforeinput', init))) return
  // oxlint-disable-next-line typescript/no-deprecated -- nothing else edits as a user does
  document.execCommand(text ? 'insertText' : 'forwardDelete', false, text)
}

export function selectText(held: Held): void {
  const control = controlOf(one(held)) as HTMLInputElement
  control.focus()
  if (control.matches('input, textarea')) control.select()
  else getSelection()?.selectAllChildren(control)
}

/** Before typing, a field that had no focus gets its caret at the start. */
export function focus(held: Held, toType: boolean): void {
  const element = one(held) as HTMLInputElement
  const hadFocus = focused() === element
  element.focus()
  if (toType && !hadFocus && element.localName === 'input' && element.selectionStart !== null)
    element.setSelectionRange(0, 0)
}

function valueFor({ type }: HTMLInputElement, text: string): string {
  if (type === 'color') return text.trim().toLowerCase()
  return type === 'number' || PICKED.test(type) ? text.trim() : text
}

export function readyToFill(query: Query, text: string, needs: Need[]): Held {
  const element = one(query)
  demand(element, needs)
  const field = controlOf(element) as HTMLInputElement
  if (!field.matches('input, textarea')) {
    if (!field.isContentEditable)
      throw stop('refused', 'Element is not an <input>, <textarea> or [contenteditable] element')
  } else if (!TYPED.test(field.type) && !PICKED.test(field.type)) {
    throw stop('refused', `Input of type "${field.type}" cannot be filled`)
  } else if (field.type === 'number' && Number.isNaN(Number(text))) {
    throw stop('refused', 'Cannot type text into input[type=number]')
  }
  return hold(field)
}

export function fill(held: Held, text: string): void {
  const field = one(held) as HTMLInputElement
  const value = valueFor(field, text)
  if (isField(field) && PICKED.test(field.type)) {
    field.focus()
    // Frameworks put a setter on the element, and take what passes through it for their own doing.
    Reflect.set(HTMLInputElement.prototype, 'value', value, field)
    if (field.value !== value) throw stop('refused', 'Malformed value')
    return announce(field)
  }
  selectText(held)
  insertText(value)
}

export type Choice = string | { value?: string; label?: string; index?: number }

function isChosen(option: HTMLOptionElement, choice: Choice): boolean {
  const hasLabel = (label: string): boolean => squeezed(option.label) === squeezed(label)
  if (typeof choice === 'string') return option.value === choice || hasLabel(choice)
  const { value = option.value, label = option.label, index = option.index } = choice
  return value === option.value && index === option.index && hasLabel(label)
}

function optionsFor(select: Element, choices: Choice[]): HTMLOptionElement[] {
  if (!(select instanceof HTMLSelectElement)) throw stop('refused', 'Element is not a <select> element')
  const options = [...select.options]
  const found = select.multiple
    ? choices.map((choice) => options.find((option) => isChosen(option, choice)))
    : choices
        .slice(0, 1)
        .map(() => options.find((option) => choices.some((choice) => isChosen(option, choice))))
  return found.map((option) => {
    if (!option) throw stop('obstacle', 'it has no such option')
    if (isDisabled(option)) throw stop('obstacle', 'the element is disabled')
    return option
  })
}

export function readyToSelect(query: Query, choices: Choice[], needs: Need[]): Held {
  const element = one(query)
  demand(element, needs)
  optionsFor(controlOf(element), choices)
  return hold(controlOf(element))
}

export function selectOptions(held: Held, choices: Choice[]): string[] {
  const select = one(held) as HTMLSelectElement
  const options = optionsFor(select, choices)
  select.selectedIndex = -1
  for (const option of options) option.selected = true
  const values = [...select.selectedOptions].map(({ value }) => value)
  announce(select)
  return values
}

export interface SentFile {
  name: string
  mimeType: string
  base64: string
}

export function transferOf(files: SentFile[]): DataTransfer {
  const transfer = new DataTransfer()
  for (const { name, mimeType, base64 } of files) {
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))
    transfer.items.add(new File([bytes], name, { type: mimeType }))
  }
  return transfer
}

export function readyForFiles(query: Query, count: number): Held {
  const input = controlOf(one(query))
  if (!(input instanceof HTMLInputElement) || input.type !== 'file')
    throw stop('refused', 'Element is not an <input type=file>')
  if (count > 1 && !input.multiple && !input.webkitdirectory)
    throw stop('refused', 'Non-multiple file input can only accept single file')
  return hold(input)
}

export function setFiles(held: Held, files: SentFile[]): void {
  const input = one(held) as HTMLInputElement
  input.files = transferOf(files).files
  announce(input)
}
