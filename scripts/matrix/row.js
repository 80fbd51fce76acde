import { mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { NPM, NPM_INSTALL, step } from '../process.js'
import { runProjects } from '../vitest.js'
import { findNode } from './node.js'

const PROJECTS = ['conformance', 'processes', 'providers', 'examples']

/** Outside the checkout, so that nothing resolves from its `node_modules`. */
function makeFolder() {
  const folder = realpathSync(mkdtempSync(path.join(os.tmpdir(), 'proofrun-matrix-')))
  if (!process.env.CONFORMANCE_KEEP)
    process.on('exit', () => rmSync(folder, { recursive: true, force: true }))
  writeFileSync(path.join(folder, 'package.json'), '{ "private": true }')
  return folder
}

/**
 * Installs the tarball beside `packages`, and runs suites against that: by default, conformance and the examples.
 * @param {number} major The version of Node.
 * @param {string[]} packages
 * @param {string[]} args For Vitest.
 * @param {{ name?: string, projects?: string[], PATH?: string }} [options]
 */
export function testRow(major, packages, args, options = {}) {
  const { name = `node-${major}`, projects = PROJECTS, PATH = process.env.PATH } = options
  const node = findNode(major)
  const folder = makeFolder()
  const env = { PATH: [path.dirname(node), PATH].join(path.delimiter) }

  step('Packing', [...NPM, 'pack', '--ignore-scripts', '--loglevel=error', '--pack-destination', folder])
  const tarballs = readdirSync(folder).filter((file) => file.endsWith('.tgz'))
  step(
    `Installing the tarball with ${packages.join(', ')} in ${folder}`,
    [...NPM_INSTALL, ...tarballs, ...packages],
    {
      cwd: folder,
      env,
    },
  )
  return runProjects(name, projects, {
    args,
    node,
    env: { ...env, CONFORMANCE_INSTALLATION: folder },
  })
}
