/** One node of an accessibility tree. A run of text has the role `text`. */
export interface TreeNode {
  role: string
  name?: string
  /** The node's own text when it has nothing else inside, or a field's value. */
  text?: string
  /** `checked`, `disabled`, `level` and their kin. One that is false is absent. */
  state?: Record<string, string | number | boolean>
  /** `url` and `placeholder`. */
  properties?: Record<string, string>
  /** With the option `refs`: the selector `aria-ref=<ref>` matches its element until the next tree is read. */
  ref?: string
  children?: TreeNode[]
}

/** Every node, each before its children. */
export function nodesOf(tree: readonly TreeNode[], found: TreeNode[] = []): TreeNode[] {
  for (const node of tree) {
    found.push(node)
    nodesOf(node.children ?? [], found)
  }
  return found
}

/** Takes passwords out of their fields, and out of the names that rows and labels take from those. */
export function withoutPasswords(
  tree: readonly TreeNode[],
  passwords: ReadonlySet<string>,
  held: string[] = [],
): TreeNode[] {
  return tree.map(({ text, children, ...node }) => {
    const secret = node.role === 'textbox' && text !== undefined && passwords.has(text)
    const start = held.length
    if (secret) held.push(text)
    const inner = children && withoutPasswords(children, passwords, held)
    const name = secret
      ? node.name
      : held.slice(start).reduce((rest, value) => rest?.replaceAll(value, '').trim(), node.name)
    return {
      ...node,
      ...(name !== undefined && { name }),
      ...(!secret && text !== undefined && { text }),
      ...(inner && { children: inner }),
    }
  })
}

const NEEDS_QUOTES =
  /^$|^[\s\-?:,[\]&*!|>'"#%@`]|\s$|:(?:\s|$)|\s#|[{}`\p{Cc}]|^(?:y|n|yes|no|true|false|on|off|null)$/iu

function yamlValue(text: string): string {
  return NEEDS_QUOTES.test(text) || !Number.isNaN(Number(text)) ? JSON.stringify(text) : text
}

/** The node as one line: `heading "Orders" [level=1]`. */
export function labelOf({ role, name, state = {} }: TreeNode): string {
  const states = Object.entries(state).map(([key, value]) =>
    value === true ? `[${key}]` : `[${key}=${value}]`,
  )
  return [role, ...(name ? [JSON.stringify(name)] : []), ...states].join(' ')
}

/** The tree as YAML, in the form that `toMatchAriaSnapshot` reads. */
export function formatTree(tree: readonly TreeNode[], indent = ''): string {
  return tree
    .map((node) => {
      const label = labelOf(node)
      const head = `${indent}- ${NEEDS_QUOTES.test(label) ? `'${label.replaceAll("'", "''")}'` : label}`
      const own = node.text ? [{ role: 'text', text: node.text }] : []
      const properties = Object.entries(node.properties ?? {}).map(([key, text]) => ({
        role: `/${key}`,
        text,
      }))
      const inside = [...properties, ...own, ...(node.children ?? [])]
      if (inside.length === own.length) return node.text ? `${head}: ${yamlValue(node.text)}` : head
      return `${head}:\n${formatTree(inside, `${indent}  `)}`
    })
    .join('\n')
}
