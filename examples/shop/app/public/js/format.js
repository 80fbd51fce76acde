// One locale and time zone for every visitor, so the text does not vary with the browser's settings.
const locale = 'en-US'

/**
 * @param {number} cents
 * @param {string} currency
 */
export function money(cents, currency) {
  return (cents / 100).toLocaleString(locale, { style: 'currency', currency })
}

/** @param {string} isoDate */
export function day(isoDate) {
  return new Date(isoDate).toLocaleDateString(locale, { dateStyle: 'medium', timeZone: 'UTC' })
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}
