import { rmSync } from 'node:fs'
import path from 'node:path'
import { type FileChange, NOT_EDITABLE, readExact, relative, save } from '../files.ts'
import { declares, type Layout } from '../layout.ts'
import { applyEdits, indentAt, parseJsonObject, propertyOf } from '../source.ts'
import { addAdapter } from './edit.ts'
import type { Runner } from './find.ts'

/** What adding Proofrun to the runner takes. `text` is a file's new content. */
export type Step = FileChange & { text?: string }

const BY_HAND = {
  vitest: "import { proofrun } from 'proofrun/vitest'\nplugins: [proofrun()]",
  jest: "const { withProofrun } = require('proofrun/jest')\nmodule.exports = withProofrun(yourConfig)",
}

const slugOf = (root: string): string => path.basename(root).replace(/[^\w-]+/g, '-')

function manual(file: string, doubt: string, code: string, verb = 'Add'): Step[] {
  return [
    { file, action: 'manual', note: `Not edited, because ${doubt}. ${verb}:\n${code.replace(/^/gm, '  ')}` },
  ]
}

function jestConfig(layout: Layout, config: string): Step {
  const text =
    layout.packageJson.type === 'module'
      ? `import { withProofrun } from 'proofrun/jest'\n\nexport default withProofrun(${config})\n`
      : `const { withProofrun } = require('proofrun/jest')\n\nmodule.exports = withProofrun(${config})\n`
  return { file: 'jest.config.js', action: 'created', text }
}

/** JSON can call no function, and Jest refuses two configs, so the settings move to a file of code. */
function moveJson(layout: Layout, file: string, text: string): Step[] {
  const { packageJson } = layout
  const refuse = (doubt: string): Step[] =>
    manual(file, doubt, BY_HAND.jest, 'Move the settings to jest.config.js')
  const whole = parseJsonObject(text)
  const key = file === 'package.json' && whole ? propertyOf(whole, 'jest') : undefined
  const settings = key?.value ?? whole
  if (!whole || settings?.type !== 'ObjectExpression') return refuse('its Jest config is not a JSON object')
  if (declares(packageJson, 'react-scripts')) return refuse('react-scripts reads it')
  if (
    Object.values(packageJson.scripts).some((script) =>
      new RegExp(`jest\\b.*${file}|jest\\.config\\.json`).test(String(script)),
    )
  )
    return refuse('a script names it')

  const indent = (key && indentAt(text, key.start)) ?? ''
  const moved = text
    .slice(settings.start, settings.end)
    .replace(/\r\n?/g, '\n')
    .replaceAll(`\n${indent}`, '\n')
  const created = { ...jestConfig(layout, moved), note: `with the Jest settings of ${file}` }
  if (!key) return [created, { file, action: 'removed', note: 'Jest takes only one config' }]
  const index = whole.properties.indexOf(key)
  const [before, after] = [whole.properties[index - 1], whole.properties[index + 1]]
  const cut = { start: before?.end ?? key.start, end: before ? key.end : (after?.start ?? key.end), text: '' }
  return [created, { file, action: 'edited', note: 'moved the key "jest"', text: applyEdits(text, [cut]) }]
}

/** `names` are those of the Proofrun config, and of a Vitest config if one has to be made. */
export function planWiring(
  layout: Layout,
  runner: Runner,
  names: { config: string; vitest: string },
): Step[] {
  const { root } = layout
  const { name, configs, outer, wiredIn } = runner
  if (wiredIn) return [{ file: relative(root, wiredIn), action: 'unchanged' }]
  const [config] = configs
  const project = `${slugOf(root)}-e2e`

  // A first config here would cut the unit tests off from the one above. Jest takes `projects` only from the top.
  if (outer && (!config || (name === 'jest' && readExact(outer)?.includes('projects')))) {
    const options = `{ name: '${project}', config: ${JSON.stringify(relative(path.dirname(outer), path.join(root, names.config)))} }`
    const code =
      name === 'vitest'
        ? `import { proofrun } from 'proofrun/vitest'\nplugins: [proofrun(${options})]`
        : `const { withProofrun } = require('proofrun/jest')\nmodule.exports = withProofrun(yourConfig, ${options})`
    return manual(relative(root, outer), 'it also serves other packages', code.replaceAll('"', "'"))
  }
  if (!config) {
    if (name === 'jest') return [jestConfig(layout, '{}')]
    const text = `import { proofrun } from 'proofrun/vitest'\nimport { defineConfig } from 'vitest/config'\n\nexport default defineConfig({ plugins: [proofrun()] })\n`
    return [{ file: names.vitest, action: 'created', text }]
  }

  const file = path.basename(config)
  if (configs.length > 1)
    return manual(
      file,
      `${path.basename(configs[1]!)} is a Jest config too`,
      BY_HAND.jest,
      'Keep one, and add',
    )
  const text = readExact(config)
  if (text === undefined) return manual(file, NOT_EDITABLE, BY_HAND[name])
  if (file.endsWith('.json')) return moveJson(layout, file, text)
  // The config above may list several packages, whose projects need names of their own.
  const edited = addAdapter(name, file, text, outer && name === 'vitest' ? project : undefined)
  if ('doubt' in edited) return manual(file, edited.doubt, BY_HAND[name])
  return [
    {
      file,
      action: 'edited',
      note: name === 'vitest' ? 'added the plugin proofrun()' : 'wrapped in withProofrun()',
      ...edited,
    },
  ]
}

export function takeStep(root: string, { text, ...change }: Step): FileChange {
  const file = path.join(root, change.file)
  if (text !== undefined) save(file, text)
  else if (change.action === 'removed') rmSync(file)
  return change
}
