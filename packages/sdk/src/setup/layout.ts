import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { readJson, usageError } from '@proofrun/results'
import { z } from 'zod'

const names = z.record(z.string(), z.unknown()).catch({})
const word = z.string().optional().catch(undefined)
const packageSchema = z.object({
  type: word,
  version: word,
  packageManager: word,
  workspaces: z.unknown().optional(),
  jest: z.unknown().optional(),
  bin: names,
  scripts: names,
  dependencies: names,
  devDependencies: names,
})
export type PackageJson = z.output<typeof packageSchema>

const LOCKFILES = {
  'pnpm-lock.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'package-lock.json': 'npm',
  'npm-shrinkwrap.json': 'npm',
} as const
type Manager = (typeof LOCKFILES)[keyof typeof LOCKFILES]

/** Where a project stands in its repository, and what installs its packages. */
export interface Layout {
  root: string
  /** That of the nearest package. */
  packageJson: PackageJson
  /** The top of the repository, or without one the workspace. */
  top: string
  /** Where packages are installed from. */
  workspace: string
  manager: Manager
  lockfile: string | undefined
}

export function ancestry(folder: string): string[] {
  const parent = path.dirname(folder)
  return parent === folder ? [folder] : [folder, ...ancestry(parent)]
}

export function packageAt(folder: string): PackageJson {
  const file = path.join(folder, 'package.json')
  const { data } = packageSchema.safeParse(existsSync(file) ? readJson(file) : {})
  if (data) return data
  throw usageError(`${file} must hold a JSON object.`)
}

export function layoutOf(root: string): Layout {
  const has = (folder: string, name: string): boolean => existsSync(path.join(folder, name))
  const all = ancestry(root)
  const repository = all.find((folder) => has(folder, '.git'))
  const folders = repository ? all.slice(0, all.indexOf(repository) + 1) : all
  const own = folders.find((folder) => has(folder, 'package.json')) ?? root
  const lockfilesIn = (folder: string) => Object.entries(LOCKFILES).filter(([name]) => has(folder, name))
  const workspace =
    folders.find(
      (folder) =>
        lockfilesIn(folder).length > 0 || has(folder, 'pnpm-workspace.yaml') || packageAt(folder).workspaces,
    ) ?? own
  const lockfiles = lockfilesIn(workspace)
  const { packageManager } = packageAt(workspace)
  const manager =
    Object.values(LOCKFILES).find((name) => packageManager?.startsWith(`${name}@`)) ??
    lockfiles[0]?.[1] ??
    (has(workspace, 'pnpm-workspace.yaml') ? 'pnpm' : 'npm')
  const lockfile = lockfiles.find(([, owner]) => owner === manager)?.[0]
  return { root, packageJson: packageAt(own), top: repository ?? workspace, workspace, manager, lockfile }
}

/** The folder of a package that the project can import. It leaves out NODE_PATH, which pnpm sets and `import` ignores. */
export function installedIn(root: string, name: string): string | undefined {
  if (!process.versions.pnp) {
    return ancestry(root)
      .map((folder) => path.join(folder, 'node_modules', name))
      .find((folder) => existsSync(path.join(folder, 'package.json')))
  }
  try {
    return path.dirname(createRequire(path.join(root, 'package.json')).resolve(`${name}/package.json`))
  } catch {
    return undefined
  }
}

export function addCommand({ manager }: Layout, name: string): string {
  return manager === 'npm' ? `npm install --save-dev ${name}` : `${manager} add -D ${name}`
}

export function declares({ dependencies, devDependencies }: PackageJson, name: string): boolean {
  return name in dependencies || name in devDependencies
}
