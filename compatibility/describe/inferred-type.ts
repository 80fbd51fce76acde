import ts from 'typescript'

export interface Naming {
  checker: ts.TypeChecker
  /** The name of a type that need not be spelt out. */
  nameOf(type: ts.Type): string | undefined
}

/**
 * Spells out a type that the source does not, such as one inferred from a schema. The compiler's own text would
 * order a union by when it first met each member.
 */
export function spellOut(type: ts.Type, naming: Naming, indent = '', around: ts.Type[] = []): string {
  if (around.includes(type)) return type.aliasSymbol?.name ?? 'Recursive'
  const { checker } = naming
  const inner = (each: ts.Type, at = indent): string =>
    naming.nameOf(each) ?? spellOut(each, naming, at, [...around, type])
  const either = (members: readonly ts.Type[], at: string): string =>
    [...new Set(members.map((member) => inner(member, at)))]
      .toSorted()
      .join(' | ')
      .replace('false | true', 'boolean')

  if (type.isUnion()) return either(type.types, indent)
  if (type.isIntersection()) return type.types.map((each) => inner(each)).join(' & ')
  if (checker.isArrayType(type) || checker.isTupleType(type)) {
    const items = checker.getTypeArguments(type as ts.TypeReference).map((item) => inner(item))
    return checker.isArrayType(type) ? `Array<${items[0]}>` : `[${items.join(', ')}]`
  }
  if (!(type.flags & ts.TypeFlags.Object) || type.getCallSignatures().length > 0)
    return checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation)

  const deeper = `${indent}    `
  const members = type.getProperties().map((property) => {
    const own = checker.getTypeOfSymbol(property)
    if (!(property.flags & ts.SymbolFlags.Optional)) return `${property.name}: ${inner(own, deeper)}`
    const given = own.isUnion() ? own.types.filter(({ flags }) => !(flags & ts.TypeFlags.Undefined)) : [own]
    return `${property.name}?: ${either(given, deeper)}`
  })
  const indexes = checker
    .getIndexInfosOfType(type)
    .map(({ keyType, type: value }) => `[key: ${inner(keyType)}]: ${inner(value, deeper)}`)
  return `{\n${[...members.toSorted(), ...indexes].map((line) => `${deeper}${line};\n`).join('')}${indent}}`
}
