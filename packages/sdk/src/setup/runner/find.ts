import { existsSync } from 'node:fs'
import path from 'node:path'
import { relativePath, usageError } from '@proofrun/results'
import { RUNNER_TITLES, type RunnerName, RUNNERS } from '../../project/runner-names.ts'
import { readExact } from '../files.ts'
import { addCommand, ancestry, declares, installedIn, type Layout, packageAt } from '../layout.ts'
import { parse } from '../source.ts'
import { specifierOf } from './imports.ts'

const EXTENSIONS = ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs']
const named = (stem: string): string[] => EXTENSIONS.map((extension) => `${stem}.${extension}`)

/** In the order in which Vitest looks. Jest takes only one. */
const CONFIG_NAMES: Record<RunnerName, string[]> = {
  vitest: [...named('vitest.config'), ...named('vite.config')],
  jest: [...named('jest.config'), 'jest.config.json'],
}

export interface Runner {
  name: RunnerName
  version: string
  /** The project's own configs for it. `package.json` is one if it has the key `jest`. */
  configs: string[]
  /** The nearest config further up in the repository. */
  outer: string | undefined
  /** The config that has this project's e2e files run. */
  wiredIn: string | undefined
  /** The folder further up whose Proofrun project takes in this one's e2e files, with its own config. */
  partOf: string | undefined
}

function configsIn(folder: string, name: RunnerName): string[] {
  const inPackage = name === 'jest' && packageAt(folder).jest !== undefined ? ['package.json'] : []
  const files = [...CONFIG_NAMES[name], ...inPackage].map((file) => path.join(folder, file))
  return files.filter((file) => existsSync(file)).slice(0, name === 'vitest' ? 1 : undefined)
}

/** Whether a config calls the adapter, itself or through a file that it imports. It runs none of the code. */
export function usesAdapter(file: string, name: RunnerName, seen = new Set<string>()): boolean {
  if (seen.has(file)) return false
  seen.add(file)
  const nodes = parse(file, readExact(file) ?? '')?.nodes ?? []
  const specifiers = nodes.flatMap((node) => specifierOf(node) ?? [])
  const adapters = new Set(['proofrun', 'withProofrun', 'proofrunProject'])
  for (const node of nodes) {
    if (
      node.type === 'ImportSpecifier' &&
      node.imported.type === 'Identifier' &&
      adapters.has(node.imported.name)
    )
      adapters.add(node.local.name)
  }
  const isCalled = nodes.some((node) => {
    if (node.type !== 'CallExpression') return false
    const callee = node.callee.type === 'MemberExpression' ? node.callee.property : node.callee
    return callee.type === 'Identifier' && adapters.has(callee.name)
  })
  if (isCalled && specifiers.includes(`proofrun/${name}`)) return true
  return specifiers
    .filter((specifier) => specifier.startsWith('.'))
    .flatMap((specifier) => named(path.resolve(path.dirname(file), specifier.replace(/\.[cm]?[jt]s$/, ''))))
    .some((imported) => existsSync(imported) && usesAdapter(imported, name, seen))
}

function runnerOf({ root, top }: Layout, name: RunnerName): Runner | undefined {
  const folder = installedIn(root, name)
  if (!folder) return undefined
  const configs = configsIn(root, name)
  const above = ancestry(root).slice(1, ancestry(root).indexOf(top) + 1)
  const outer = above.flatMap((each) => configsIn(each, name))[0]
  const outerText = (outer && readExact(outer)) ?? ''
  const isListed = outer && outerText.includes(`${relativePath(path.dirname(outer), root)}/proofrun.config`)
  const hasOwn =
    configs.length > 0 || named(path.join(root, 'proofrun.config')).some((file) => existsSync(file))
  const isCovered = outer && !hasOwn && !outerText.includes('proofrun.config')
  const wiredIn = [...configs, ...(isListed || isCovered ? [outer] : [])].find((file) =>
    usesAdapter(file, name),
  )
  const partOf = isCovered && wiredIn ? path.dirname(wiredIn) : undefined
  return { name, version: packageAt(folder).version ?? '0.0.0', configs, outer, wiredIn, partOf }
}

/** The runner that the project uses. In a monorepo the other may be installed too, for another package. */
export function chooseRunner(layout: Layout, wanted?: RunnerName): Runner {
  const { packageJson, root } = layout
  const installed = (wanted ? [wanted] : RUNNERS).flatMap((name) => runnerOf(layout, name) ?? [])
  const signs: ((runner: Runner) => unknown)[] = [
    ({ wiredIn }) => wiredIn,
    ({ name }) => new RegExp(`\\b${name}\\b`).test(String(packageJson.scripts.test)),
    ({ name, configs }) => configs.some((file) => path.basename(file).startsWith(name)),
    ({ name }) => declares(packageJson, name),
  ]
  const found = signs.map((sign) => installed.find(sign)).find(Boolean) ?? installed[0]
  if (found) return found
  const missing = wanted ? `${RUNNER_TITLES[wanted]} is not` : 'Neither Vitest nor Jest is'
  throw usageError(
    `${missing} installed in ${root}. Install it with: ${addCommand(layout, wanted ?? 'vitest@4')}`,
  )
}

const OLDEST: Record<RunnerName, string> = { vitest: '4.1', jest: '29.7' }
const NEWEST: Record<RunnerName, number> = { vitest: 5, jest: 30 }

export const isOlder = (version: string, than: string): boolean =>
  version.localeCompare(than, 'en', { numeric: true }) < 0

/** What is wrong with the runner's version, if anything. */
export function versionFault(
  layout: Layout,
  { name, version }: Runner,
): { isTooOld: boolean; message: string; fix: string } | undefined {
  const isTooOld = isOlder(version, OLDEST[name])
  if (!isTooOld && Number.parseInt(version) <= NEWEST[name]) return undefined
  return {
    isTooOld,
    message: `Proofrun works with ${RUNNER_TITLES[name]} ${OLDEST[name]} to ${NEWEST[name]}, and this is ${version}.`,
    fix: addCommand(layout, `${name}@${isTooOld && name === 'vitest' ? 4 : NEWEST[name]}`),
  }
}
