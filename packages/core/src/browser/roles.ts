import { usageError } from '@proofrun/results'
import { showGiven } from '../options.ts'
import type { DriverPage } from '../ports/driver.ts'
import { suggest } from '../suggest.ts'

export const ARIA_ROLES =
  `alert alertdialog application article banner blockquote button caption cell checkbox code columnheader
  combobox complementary contentinfo definition deletion dialog directory document emphasis feed figure
  form generic grid gridcell group heading img insertion link list listbox listitem log main mark
  marquee math menu menubar menuitem menuitemcheckbox menuitemradio meter navigation none note option
  paragraph presentation progressbar radio radiogroup region row rowgroup rowheader scrollbar search
  searchbox separator slider spinbutton status strong subscript superscript switch tab table tablist
  tabpanel term textbox time timer toolbar tooltip tree treegrid treeitem`.split(/\s+/)
const NATIVE_ROLES = ['image', 'text']
/** What the tag or the everyday word is as a role. */
const MEANT = new Map(
  Object.entries({
    a: 'link',
    dropdown: 'combobox',
    footer: 'contentinfo',
    h1: 'heading',
    header: 'banner',
    image: 'img',
    input: 'textbox',
    modal: 'dialog',
    nav: 'navigation',
    select: 'combobox',
    textarea: 'textbox',
  }),
)

interface Searched {
  driver: DriverPage | undefined
  /** A role of native apps that was asked for before the page opened. It is checked again then. */
  nativeRole: string | undefined
}

/** Whether `getByRole` can find it. A page that has yet to open may turn out to be a native app's. */
export function isRole(role: string, { driver }: Searched): boolean {
  const name = role.toLowerCase()
  return ARIA_ROLES.includes(name) || (NATIVE_ROLES.includes(name) && (!driver || !!driver.widgets))
}

/** An unknown role matches nothing, so every assertion of absence would pass. */
export function requireRole(method: string, role: unknown, tab: Searched): void {
  if (typeof role !== 'string') throw usageError(`${method} takes a role, but got ${showGiven(role)}.`)
  if (!tab.driver && NATIVE_ROLES.includes(role.toLowerCase())) tab.nativeRole = role
  if (isRole(role, tab)) return
  const meant = MEANT.get(role)
  const advice = role === 'text' ? ' Use getByText().' : suggest(role, meant ? [meant] : ARIA_ROLES)
  throw usageError(`${method} got "${role}", which is not an ARIA role.${advice}`)
}
