import { cpSync, mkdirSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs'
import path from 'node:path'
import { CHECKOUT, Project } from '../harness/index.ts'

export const EXAMPLES = path.join(CHECKOUT, 'examples')

const UNDER_TEST = new Set(['proofrun', 'vitest', 'jest'])

/** Links what else the example depends on, such as the app that it tests, from the checkout. */
function linkOwnDependencies(example: string, project: Project): void {
  const { dependencies, devDependencies } = JSON.parse(
    readFileSync(path.join(example, 'package.json'), 'utf8'),
  ) as Record<string, object | undefined>
  for (const name of Object.keys({ ...dependencies, ...devDependencies })) {
    if (UNDER_TEST.has(name)) continue
    const link = project.path(`node_modules/${name}`)
    mkdirSync(path.dirname(link), { recursive: true })
    symlinkSync(realpathSync(path.join(example, 'node_modules', name)), link, 'junction')
  }
}

/** The example as it is, but for Proofrun and the runners, which come from the installation under test. */
export function copyOf(name: string): Project {
  const example = path.join(EXAMPLES, name)
  const project = new Project({})
  rmSync(project.dir, { recursive: true })
  cpSync(example, project.dir, {
    recursive: true,
    filter: (file) => !['node_modules', '.proofrun', '.auth'].includes(path.basename(file)),
  })
  linkOwnDependencies(example, project)
  return project
}
