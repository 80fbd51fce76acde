import path from 'node:path'
import ts from 'typescript'
import { type Naming, spellOut } from './inferred-type.ts'

const isOurs = (node: ts.Node): boolean => !node.getSourceFile().fileName.includes('/node_modules/')

const isInferred = (node: ts.Node): boolean =>
  ts.isTypeQueryNode(node) ? node.exprName.getText() !== 'globalThis' : !!ts.forEachChild(node, isInferred)

/** `typeof x`, `z.infer<typeof x>` and `(typeof x)[number]`, whose text says nothing of the type. */
const hidesItsType = (node: ts.Node): node is ts.TypeNode =>
  (ts.isTypeQueryNode(node) ||
    ts.isIndexedAccessTypeNode(node) ||
    ts.isTypeOperatorNode(node) ||
    (ts.isTypeReferenceNode(node) && /^(?:z\.|ReturnType|Parameters)/.test(node.typeName.getText()))) &&
  isInferred(node)

class Describer implements Naming {
  readonly checker: ts.TypeChecker
  /** Grows while it is described, by what each declaration names. */
  readonly reached = new Set<ts.Symbol>()
  readonly #names = new Map<ts.Type, string>()
  readonly #printer = ts.createPrinter(
    { removeComments: true, newLine: ts.NewLineKind.LineFeed },
    { substituteNode: (_hint, node) => this.#follow(node) },
  )

  constructor(program: ts.Program) {
    this.checker = program.getTypeChecker()
  }

  resolve(symbol: ts.Symbol): ts.Symbol {
    return symbol.flags & ts.SymbolFlags.Alias ? this.checker.getAliasedSymbol(symbol) : symbol
  }

  addExport(symbol: ts.Symbol): void {
    this.reached.add(symbol)
    if (symbol.flags & ts.SymbolFlags.Type)
      this.#names.set(this.checker.getDeclaredTypeOfSymbol(symbol), symbol.name)
  }

  nameOf(type: ts.Type): string | undefined {
    const isInterface = type.isClassOrInterface() as boolean
    if (!isInterface) return this.#names.get(type)
    this.#reach(type.symbol)
    return type.symbol.name
  }

  textOf(declaration: ts.Declaration): string {
    if (ts.isInterfaceDeclaration(declaration) || ts.isTypeAliasDeclaration(declaration))
      return this.#print(declaration).replace(/^export /, '')
    if (ts.isVariableDeclaration(declaration) && declaration.type)
      return `const ${declaration.name.getText()}: ${this.#print(declaration.type)};`
    if (ts.isFunctionDeclaration(declaration) && declaration.type) {
      const generics = declaration.typeParameters?.map((each) => this.#print(each)).join(', ')
      const parameters = declaration.parameters.map((each) => this.#parameter(each)).join(', ')
      const name = `${declaration.name!.text}${generics ? `<${generics}>` : ''}`
      return `function ${name}(${parameters}): ${this.#print(declaration.type)};`
    }
    const [start] = declaration.getText().split('\n')
    throw new Error(`The public API reaches "${start}". Declare it with an interface or a written type.`)
  }

  #parameter(parameter: ts.ParameterDeclaration): string {
    const { dotDotDotToken, name, type } = parameter
    const optional = this.checker.isOptionalParameter(parameter) ? '?' : ''
    const shown = type ? this.#print(type) : spellOut(this.checker.getTypeAtLocation(parameter), this)
    return `${dotDotDotToken ? '...' : ''}${ts.isIdentifier(name) ? name.text : 'options'}${optional}: ${shown}`
  }

  #print(node: ts.Node): string {
    return this.#printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
  }

  #follow(node: ts.Node): ts.Node {
    if (hidesItsType(node))
      return ts.factory.createTypeReferenceNode(spellOut(this.checker.getTypeFromTypeNode(node), this))
    const name = ts.isTypeReferenceNode(node)
      ? node.typeName
      : ts.isExpressionWithTypeArguments(node)
        ? node.expression
        : ts.isImportTypeNode(node) && node.qualifier
    const symbol = name && this.checker.getSymbolAtLocation(name)
    if (symbol) this.#reach(this.resolve(symbol))
    return node
  }

  #reach(symbol: ts.Symbol): void {
    if (!(symbol.flags & ts.SymbolFlags.TypeParameter) && symbol.declarations?.every(isOurs))
      this.reached.add(symbol)
  }
}

/** The names that each entry exports, and every declaration of ours that they lead to. `entries` are source files. */
export function describeTypes(
  root: string,
  entries: Record<string, string>,
): { exports: string[]; declarations: string[] } {
  const { config } = ts.readConfigFile(path.join(root, 'tsconfig.json'), (file) => ts.sys.readFile(file))
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, root)
  const files = Object.values(entries).map((file) => path.join(root, file))
  const program = ts.createProgram(files, { ...options, pathsBasePath: root })
  const describer = new Describer(program)
  const { checker } = describer

  const exports = Object.entries(entries).flatMap(([entry, file]) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(path.join(root, file))!)!
    return checker.getExportsOfModule(module).map((exported) => {
      const symbol = describer.resolve(exported)
      describer.addExport(symbol)
      return `${entry}: ${symbol.flags & ts.SymbolFlags.Value ? 'value' : 'type'} ${exported.name}`
    })
  })

  const declarations: string[] = []
  for (const symbol of describer.reached) {
    const text = symbol.declarations!.map((declaration) => describer.textOf(declaration)).join('\n')
    declarations.push(`// ${symbol.name}\n${text}\n`)
  }
  return { exports: exports.toSorted(), declarations: declarations.toSorted() }
}
