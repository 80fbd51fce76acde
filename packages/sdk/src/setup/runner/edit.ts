import type { Node, ObjectExpression } from 'oxc-parser'
import type { RunnerName } from '../../project/runner-names.ts'
import type { AdapterOptions } from '../../wiring/index.ts'
import {
  append,
  applyEdits,
  type Edit,
  insert,
  keyOf,
  nodesOf,
  parse,
  propertyOf,
  type Source,
} from '../source.ts'
import { importEdit, quoteOf } from './imports.ts'

const ADAPTERS: Record<RunnerName, string> = { vitest: 'proofrun', jest: 'withProofrun' }

/** The new text, or why no edit is certain to be right. */
export type Edited = { text: string } | { doubt: string }

/** Calls that pass on the config at this argument. `mergeConfig` joins the plugins of both of its own. */
const WRAPPERS = new Map([
  ['defineConfig', 0],
  ['defineProject', 0],
  ['getViteConfig', 0],
  ['defineVitestConfig', 0],
  ['mergeConfig', 1],
])

const isFunction = (node: Node): boolean => /^(?:Arrow)?Function(?:Expression|Declaration)$/.test(node.type)
const isNamed = (node: Node, name: string): boolean => node.type === 'Identifier' && node.name === name
const isModuleExports = (node: Node): boolean =>
  node.type === 'MemberExpression' && isNamed(node.object, 'module') && isNamed(node.property, 'exports')

const namesE2eProject = (node: Node): boolean =>
  node.type === 'Property' &&
  ['name', 'displayName', 'label'].includes(keyOf(node) as string) &&
  node.value.type === 'Literal' &&
  node.value.value === 'e2e'

/** What the file exports, if nothing that runs later could change it. */
function exportOf({ program, nodes }: Source): { value: Node; isCommonJs: boolean } | undefined {
  const last = program.body.findLast(
    ({ type }) => !/^(?:FunctionDeclaration|EmptyStatement|TS(?:Interface|TypeAlias)Declaration)$/.test(type),
  )
  if (last?.type === 'ExportDefaultDeclaration') {
    const value = last.declaration
    const name = value.type === 'FunctionDeclaration' ? value.id?.name : undefined
    const isUsed = name !== undefined && nodes.filter((node) => isNamed(node, name)).length > 1
    return isUsed ? undefined : { value, isCommonJs: false }
  }
  if (last?.type === 'TSExportAssignment') return { value: last.expression, isCommonJs: false }
  const assigned = last?.type === 'ExpressionStatement' ? last.expression : undefined
  return assigned?.type === 'AssignmentExpression' && isModuleExports(assigned.left)
    ? { value: assigned.right, isCommonJs: true }
    : undefined
}

/** The one object literal that a Vite config comes down to. */
function objectOf(node: Node | null | undefined, source: Source): ObjectExpression | undefined {
  if (!node || node.type === 'ObjectExpression') return node ?? undefined
  if (
    node.type === 'ParenthesizedExpression' ||
    node.type === 'TSAsExpression' ||
    node.type === 'TSSatisfiesExpression'
  )
    return objectOf(node.expression, source)
  if (node.type === 'CallExpression' && node.callee.type === 'Identifier')
    return objectOf(node.arguments[WRAPPERS.get(node.callee.name) ?? -1], source)
  if (node.type === 'Identifier') {
    // Its declaration and this use. Any other could change it.
    if (source.nodes.filter((each) => isNamed(each, node.name)).length !== 2) return undefined
    const declared = source.nodes.find(
      (each) => each.type === 'VariableDeclarator' && isNamed(each.id, node.name),
    )
    return declared?.type === 'VariableDeclarator' && declared.end <= node.start
      ? objectOf(declared.init, source)
      : undefined
  }
  if (node.type === 'BlockStatement') {
    const returns = nodesOf(node, (each) => !isFunction(each)).filter(
      (each) => each.type === 'ReturnStatement',
    )
    return returns.length === 1 ? objectOf(returns[0]!.argument, source) : undefined
  }
  return isFunction(node) ? objectOf((node as { body: Node }).body, source) : undefined
}

function pluginEdits(source: Source, value: Node, options: string): Edit[] | string {
  const config = objectOf(value, source)
  if (!config) return 'its config is not one plain object'
  const test = objectOf(propertyOf(config, 'test')?.value, source)
  if (propertyOf(config, 'root') || (test && propertyOf(test, 'root')))
    return 'it sets `root`, so the option `config` must lead from there to the Proofrun config'
  const plugins = propertyOf(config, 'plugins')
  const later = config.properties.slice(plugins ? config.properties.indexOf(plugins) : 0)
  if (
    later.some((each) => keyOf(each) === undefined) ||
    plugins?.method ||
    (plugins && plugins.kind !== 'init')
  )
    return 'its plugins may come from elsewhere'

  const call = `proofrun(${options})`
  if (!plugins) return append(source.text, config, `plugins: [${call}]`)
  if (plugins.shorthand) return [insert(plugins.end, `: [plugins, ${call}]`)]
  if (plugins.value.type === 'ArrayExpression') return append(source.text, plugins.value, call)
  // Vite flattens the list, and drops what is undefined.
  return [insert(plugins.value.start, '['), insert(plugins.value.end, `, ${call}]`)]
}

export function optionsText(options: AdapterOptions, quote = "'"): string {
  const entries = Object.entries(options).map(
    ([key, value]) => `${key}: ${quote}${String(value).replace(/['"\\]/g, '\\$&')}${quote}`,
  )
  return entries.length > 0 ? `{ ${entries.join(', ')} }` : ''
}

/** Adds Proofrun to the text of a runner's config. */
export function addAdapter(
  runner: RunnerName,
  file: string,
  text: string,
  given: AdapterOptions = {},
): Edited {
  const source = parse(file, text)
  if (!source) return { doubt: 'it could not be parsed' }
  const exported = exportOf(source)
  if (!exported) return { doubt: 'it does not end by exporting its config' }
  if (source.nodes.some((node) => isNamed(node, ADAPTERS[runner])))
    return { doubt: `it already has something named ${ADAPTERS[runner]}` }

  const isTaken = source.nodes.some(namesE2eProject)
  const options = optionsText({ ...(isTaken && { name: 'proofrun' }), ...given }, quoteOf(source))
  const { value, isCommonJs } = exported
  const edits =
    runner === 'vitest'
      ? pluginEdits(source, value, options)
      : [insert(value.start, 'withProofrun('), insert(value.end, `${options && `, ${options}`})`)]
  if (typeof edits === 'string') return { doubt: edits }
  const imported = importEdit(source, { name: ADAPTERS[runner], from: `proofrun/${runner}`, isCommonJs })
  const edited = applyEdits(text, [imported, ...edits])
  return parse(file, edited) ? { text: edited } : { doubt: 'the edit would not parse' }
}
