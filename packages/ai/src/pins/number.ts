/** A hyphen after a letter or a digit joins words, as in "SKU-12", and is no sign. */
const NUMBER = /(?:(?<![\p{L}\d])[-−])?\d+(?:[.,]\d+)*/gu

/** The separator of thousands and the decimal mark, in the two ways that numbers are written. */
const NOTATIONS = [
  { pattern: /^-?(?:\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d+)?$/, thousands: ',', decimal: '.' },
  { pattern: /^-?(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d+)?$/, thousands: '.', decimal: ',' },
]

/** The one number in a text. Undefined for none, for several, and for one such as "1,234" with two readings. */
export function numberIn(text: string): number | undefined {
  const [written, ...others] = text.match(NUMBER) ?? []
  if (written === undefined || others.length > 0) return undefined
  const signed = written.replace('−', '-')
  const readings = new Set(
    NOTATIONS.filter(({ pattern }) => pattern.test(signed)).map(({ thousands, decimal }) =>
      Number(signed.replaceAll(thousands, '').replace(decimal, '.')),
    ),
  )
  return readings.size === 1 ? [...readings][0] : undefined
}
