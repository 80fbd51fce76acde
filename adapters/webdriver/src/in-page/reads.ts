import type { Box } from '@proofrun/core'
import { isElementVisible } from 'ivya/utils'
import { all, atMostOne, type Held, one, type Query } from './find.ts'
import { stop } from './replies.ts'
import { controlOf, isChecked, isEditable, isEnabled, isField } from './states.ts'

const READS = {
  textContent: (element: Element) => element.textContent,
  innerHTML: (element: Element) => element.innerHTML,
  innerText(element: Element) {
    if (element instanceof HTMLElement) return element.innerText
    throw stop('refused', 'Node is not an HTMLElement')
  },
  inputValue(element: Element) {
    const control = controlOf(element)
    if (isField(control)) return control.value
    throw stop('refused', 'Node is not an <input>, <textarea> or <select> element')
  },
  getAttribute: (element: Element, name: string) => element.getAttribute(name),
  isChecked,
  isEditable,
  isEnabled,
  isDisabled: (element: Element) => !isEnabled(element),
  isRadio: (element: Element) => controlOf(element).matches('input[type=radio i]'),
  box(element: Element): Box | null {
    const { x, y, width, height } = element.getBoundingClientRect()
    return element.getClientRects().length > 0 ? { x, y, width, height } : null
  },
}

export type Reads = typeof READS

export const read = (target: Query | Held, name: keyof Reads, arg = ''): unknown =>
  READS[name](one(target), arg)

export const count = (query: Query): number => all(query).length

export const texts = (query: Query, kind: 'textContent' | 'innerText'): string[] =>
  all(query).map((element) => (element as HTMLElement)[kind] ?? '')

export function isVisible(query: Query): boolean {
  const element = atMostOne(query)
  return element !== undefined && isElementVisible(element)
}
