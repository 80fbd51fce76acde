import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { programOf, ROOT, step, TOOLS } from '../process.js'

const SOURCES = ['packages', 'adapters', 'reporters']
const SETTINGS = ['package.json', 'pnpm-lock.yaml', 'tsconfig.json', 'tsdown.config.ts']
const NOT_BUNDLED = /^(?:node_modules|conformance|bench|testing)$|\.test\.tsx?$/
const STAMP = path.join(TOOLS, 'built')

/**
 * @param {string} entry
 * @returns {string[]}
 */
function filesIn(entry) {
  const stats = statSync(entry, { throwIfNoEntry: false })
  if (!stats?.isDirectory()) return stats ? [entry] : []
  const names = readdirSync(entry).filter((name) => !NOT_BUNDLED.test(name))
  return names.toSorted().flatMap((name) => filesIn(path.join(entry, name)))
}

/** @param {string[]} entries */
function digest(entries) {
  const hash = createHash('sha256')
  for (const file of entries.flatMap((entry) => filesIn(path.join(ROOT, entry)))) {
    hash.update(`\0${file}\0`).update(readFileSync(file))
  }
  return hash.digest('hex')
}

/** Builds, unless `dist` is exactly what the last build made of exactly these sources. */
export function build() {
  const sources = digest([...SOURCES, ...SETTINGS])
  const stamp = () => `${sources} ${digest(['dist'])}`
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stamp()) return
  step('Building', programOf('tsdown'))
  writeFileSync(STAMP, stamp())
}
