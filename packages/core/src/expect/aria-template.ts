import { messageOf, usageError } from '@proofrun/results'
import { nodesOf, type TreeNode } from '../browser/tree.ts'
import type { TextMatch } from '../browser/types/options.ts'
import { matchesList, matchesText } from './text.ts'

/** What a node must be like. Whatever it leaves out is free. */
export interface Template {
  role?: string
  name?: TextMatch
  text?: string
  state: Record<string, string>
  properties: Record<string, string>
  children: Template[]
}

const LABEL =
  /^([a-z]+)(?:\s+("(?:[^"\\]|\\.)*"|\/(?:[^/\\[]|\\.|\[(?:[^\]\\]|\\.)*\])+\/))?((?:\s*\[[a-z]+(?:=\w+)?\])*)$/
const STATES = new Set(['checked', 'disabled', 'expanded', 'invalid', 'level', 'pressed', 'selected'])
const CHILD_RULES = new Set(['contain', 'equal', 'deep-equal'])

const blank = (): Template => ({ state: {}, properties: {}, children: [] })

export async function parseTemplate(source: string): Promise<Template> {
  const { parse } = await import('yaml')
  try {
    const root = fill(blank(), parse(source.replace(/^\s*\n/, ''), { schema: 'failsafe' }))
    if (root.children.length > 0) return root
    throw new Error('it names no node, so every page would match')
  } catch (error) {
    throw usageError(`The aria snapshot is not valid: ${messageOf(error)}`)
  }
}

function fill(template: Template, content: unknown): Template {
  if (typeof content === 'string' && template.role)
    template.children.push({ ...blank(), role: 'text', text: content })
  else if (Array.isArray(content)) content.forEach((item) => add(template, item))
  else if (content) throw new Error('each node must be a list item that starts with "- "')
  return template
}

function add(parent: Template, item: unknown): void {
  const node = typeof item === 'string' ? { [item]: undefined } : item
  for (const [label, content] of Object.entries(node as Record<string, string>)) {
    if (label === '/children' && !CHILD_RULES.has(content))
      throw new Error(`/children is one of ${[...CHILD_RULES].join(', ')}`)
    if (label.startsWith('/')) parent.properties[label.slice(1)] = content
    else if (label === 'text') parent.children.push({ ...blank(), role: 'text', text: content })
    else parent.children.push(fill(parseLabel(label), content || undefined))
  }
}

function parseLabel(label: string): Template {
  const [, role, name, states = ''] = LABEL.exec(label.trim()) ?? []
  if (!role) throw new Error(`expected a role, then an optional "name" and [state], but found: ${label}`)
  const state = [...states.matchAll(/(\w+)(?:=(\w+))?/g)].map(
    ([, key, value = 'true']) => [key!, value] as const,
  )
  const unknown = state.find(([key]) => !STATES.has(key))
  if (unknown) throw new Error(`[${unknown[0]}] is not one of ${[...STATES].join(', ')}`)
  const match = name?.startsWith('/')
    ? new RegExp(name.slice(1, -1))
    : name?.slice(1, -1).replace(/\\(.)/g, '$1')
  return { ...blank(), role, name: match, state: Object.fromEntries(state) }
}

/** Text between slashes is itself, or a regular expression. */
function matchesValue(received: string, expected: string): boolean {
  if (matchesText(received, expected)) return true
  return /^\/.+\/$/s.test(expected) && matchesText(received, new RegExp(expected.slice(1, -1)))
}

function matchesChildren({ text, children = [] }: TreeNode, template: Template, inherited: boolean): boolean {
  const rule = template.properties.children ?? (inherited ? 'deep-equal' : 'contain')
  const inside = text ? [{ role: 'text', text }, ...children] : children
  return matchesList(inside, template.children, rule !== 'contain', (node, each) =>
    matchesNode(node, each, rule === 'deep-equal'),
  )
}

function matchesNode(node: TreeNode, template: Template, exact: boolean): boolean {
  if (node.role !== template.role) return false
  if (node.role === 'text') return !template.text || matchesValue(node.text ?? '', template.text)
  return (
    (!template.name || matchesText(node.name ?? '', template.name)) &&
    Object.entries(template.state).every(([key, value]) => String(node.state?.[key] ?? false) === value) &&
    Object.entries(template.properties).every(
      ([key, value]) => key === 'children' || matchesValue(node.properties?.[key] ?? '', value),
    ) &&
    matchesChildren(node, template, exact)
  )
}

/** Whether the template's nodes are siblings somewhere in the tree, in its order. */
export function matchesTemplate(tree: TreeNode[], root: Template): boolean {
  const parents = nodesOf([{ role: 'root', children: tree }]).filter((node) => node.role !== 'text')
  return parents.some((node) => matchesChildren(node, root, false))
}
