import { execFileSync } from 'node:child_process'
import path from 'node:path'
import { stop, TOOLS, works } from '../process.js'
import { fetchFromCondaForge } from './conda.js'

/** @param {string} node */
function majorOf(node) {
  return works([node, '--version'])
    ? parseInt(execFileSync(node, ['-p', 'process.versions.node'], { encoding: 'utf8' }))
    : undefined
}

/**
 * The path of a Node of this major version: the one in `NODE_<major>`, the running one, or conda-forge's.
 * @param {number} major
 */
export function findNode(major) {
  const variable = `NODE_${major}`
  const given = process.env[variable]
  if (given && majorOf(given) !== major)
    stop(`${variable} is ${given}, which is not a Node ${major} program.`)
  if (given) return path.resolve(given)
  if (parseInt(process.versions.node) === major) return process.execPath

  const folder = path.join(TOOLS, `node-${major}`)
  const node = path.join(folder, 'bin/node')
  if (majorOf(node) === major) return node
  fetchFromCondaForge(
    `nodejs=${major}`,
    folder,
    `These tests need Node ${major}. Set ${variable} to the path of its \`node\` program`,
  )
  return node
}
