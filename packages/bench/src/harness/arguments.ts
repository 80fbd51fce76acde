/** The names that were given, or `otherwise` when none was. */
export function chosen<Name extends string>(given: string[], known: Name[], otherwise = known): Name[] {
  const unknown = given.find((name) => !known.includes(name as Name))
  if (unknown !== undefined) throw new Error(`"${unknown}" is not one of ${known.join(', ')}.`)
  return given.length > 0 ? (given as Name[]) : otherwise
}

export function countOf(flag: string, text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`${flag} takes a whole number from 1, not "${text}".`)
  return Number(text)
}
