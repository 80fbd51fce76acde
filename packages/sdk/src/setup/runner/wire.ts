import path from 'node:path'
import { relativePath } from '@proofrun/results'
import picomatch from 'picomatch'
import type { RunnerName } from '../../project/runner-names.ts'
import type { AdapterOptions } from '../../wiring/index.ts'
import { type FileChange, NOT_EDITABLE, readExact, save } from '../files.ts'
import { declares, installedIn, type Layout } from '../layout.ts'
import { applyEdits, indentAt, keyOf, parse, parseJsonObject, propertyOf } from '../source.ts'
import { addAdapter, optionsText } from './edit.ts'
import { type Runner, usesAdapter } from './find.ts'

/** What adding Proofrun to the runner takes. `text` is a file's new content. */
export type Step = FileChange & { text?: string }

function byHand(runner: RunnerName, options: AdapterOptions = {}): string {
  const text = optionsText(options)
  return runner === 'vitest'
    ? `import { proofrun } from 'proofrun/vitest'\nplugins: [proofrun(${text})]`
    : `const { withProofrun } = require('proofrun/jest')\nmodule.exports = withProofrun(yourConfig${text && `, ${text}`})`
}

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

/**
 * JSON can call no function, and Jest refuses two configs, so the settings move from package.json to a file of code.
 * A jest.config.json would have to be deleted, and anything may name it, so that is left to its owner.
 */
function moveJson(layout: Layout, file: string): Step[] {
  const { packageJson } = layout
  const refuse = (doubt: string): Step[] =>
    manual(file, doubt, byHand('jest'), 'Move the settings to jest.config.js')
  if (file !== 'package.json') return refuse('it is JSON')
  const text = readExact(path.join(layout.root, file))
  if (text === undefined) return refuse(NOT_EDITABLE)
  const whole = parseJsonObject(text)
  const key = whole && propertyOf(whole, 'jest')
  if (!whole || key?.value.type !== 'ObjectExpression') return refuse('its Jest config is not a JSON object')
  if (declares(packageJson, 'react-scripts')) return refuse('react-scripts reads it')
  if (Object.values(packageJson.scripts).some((script) => /jest\b.*package\.json/.test(String(script))))
    return refuse('a script names it')

  const moved = text
    .slice(key.value.start, key.value.end)
    .replace(/\r\n?/g, '\n')
    .replaceAll(`\n${indentAt(text, key.start) ?? ''}`, '\n')
  const created = { ...jestConfig(layout, moved), note: `with the Jest settings of ${file}` }
  const index = whole.properties.indexOf(key)
  const [before, after] = [whole.properties[index - 1], whole.properties[index + 1]]
  const cut = { start: before?.end ?? key.start, end: before ? key.end : (after?.start ?? key.end), text: '' }
  return [created, { file, action: 'edited', note: 'moved the key "jest"', text: applyEdits(text, [cut]) }]
}

function editConfig({ root }: Layout, runner: RunnerName, config: string, options: AdapterOptions): Step[] {
  const file = relativePath(root, config)
  const text = readExact(config)
  const edited = text === undefined ? { doubt: NOT_EDITABLE } : addAdapter(runner, file, text, options)
  if ('doubt' in edited) return manual(file, edited.doubt, byHand(runner, options))
  const note = runner === 'vitest' ? 'added the plugin proofrun()' : 'wrapped in withProofrun()'
  return [{ file, action: 'edited', note, ...edited }]
}

function editOuter(layout: Layout, runner: RunnerName, outer: string, options: AdapterOptions): Step[] {
  const file = relativePath(layout.root, outer)
  if (usesAdapter(outer, runner)) {
    const code = `proofrunProject(${optionsText(options)})`
    return manual(
      file,
      'it already has a Proofrun project',
      code,
      `Add this, from 'proofrun/${runner}', to its projects`,
    )
  }
  if (outer.endsWith('.json'))
    return manual(file, 'it is JSON', byHand(runner, options), 'Move the settings to jest.config.js')
  if (!installedIn(path.dirname(outer), 'proofrun'))
    return manual(
      file,
      'it cannot import Proofrun',
      byHand(runner, options),
      'Install Proofrun in its folder, and add',
    )
  return editConfig(layout, runner, outer, options)
}

/** Whether a config has the folder among its `projects`, where it takes no settings from that config. */
function listsFolder(config: string, folder: string): boolean {
  return !!parse(config, readExact(config) ?? '')?.nodes.some(
    (node) =>
      node.type === 'Property' &&
      keyOf(node) === 'projects' &&
      node.value.type === 'ArrayExpression' &&
      node.value.elements.some(
        (each) =>
          each?.type === 'Literal' &&
          typeof each.value === 'string' &&
          picomatch(path.posix.join(each.value, '.'))(folder),
      ),
  )
}

/** `names` are those of the Proofrun config, and of a Vitest config if one has to be made. */
export function planWiring(
  layout: Layout,
  runner: Runner,
  names: { config: string; vitest: string },
): Step[] {
  const { root } = layout
  const { name, configs, outer, wiredIn } = runner
  if (wiredIn) return [{ file: relativePath(root, wiredIn), action: 'unchanged' }]
  const [config, second] = configs
  const folder = outer ? relativePath(path.dirname(outer), root) : ''
  // The config above may run several packages, whose projects need names of their own.
  const options = outer ? { name: `${folder.replace(/[^\w-]+/g, '-')}-e2e` } : {}

  if (outer) {
    // Jest takes `projects` only from the top. A first config here could cut the unit tests off from the one above.
    const belongsAbove =
      name === 'jest'
        ? !config || readExact(outer)?.includes('projects')
        : !config && !listsFolder(outer, folder)
    if (belongsAbove)
      return editOuter(layout, name, outer, { ...options, config: `${folder}/${names.config}` })
  }
  if (!config) {
    if (name === 'jest') return [jestConfig(layout, '{}')]
    const text = `import { proofrun } from 'proofrun/vitest'\nimport { defineConfig } from 'vitest/config'\n\nexport default defineConfig({ plugins: [proofrun(${optionsText(options)})] })\n`
    return [{ file: names.vitest, action: 'created', text }]
  }
  const file = path.basename(config)
  if (second)
    return manual(file, `${path.basename(second)} is a Jest config too`, byHand(name), 'Keep one, and add')
  if (file.endsWith('.json')) return moveJson(layout, file)
  return editConfig(layout, name, config, name === 'vitest' ? options : {})
}

export function takeStep(root: string, { text, ...change }: Step): FileChange {
  if (text !== undefined) save(path.join(root, change.file), text)
  return change
}
