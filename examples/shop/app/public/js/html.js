export class Markup {
  /** @param {string} text */
  constructor(text) {
    this.text = text
  }

  toString() {
    return this.text
  }
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function toText(value) {
  if (value instanceof Markup) return value.toString()
  if (Array.isArray(value)) return value.map(toText).join('')
  return String(value).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
}

/**
 * Escaping is the default, on the server and in the browser, so no template can forget it.
 * @param {TemplateStringsArray} strings
 * @param {unknown[]} values
 */
export function html(strings, ...values) {
  return new Markup(strings.reduce((text, part, index) => text + toText(values[index - 1]) + part))
}
