import { existsSync } from 'node:fs'
import path from 'node:path'

const CONFIG_NAMES = ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs'].map(
  (extension) => `proofrun.config.${extension}`,
)
const MARKERS = [...CONFIG_NAMES, 'profiles.yaml', 'package.json']

/** The nearest folder with a Proofrun config, `profiles.yaml` or `package.json`. Without one, `cwd` itself. */
export function findRoot(cwd: string): string {
  if (process.env.PROOFRUN_ROOT) return path.resolve(process.env.PROOFRUN_ROOT)
  for (let folder = path.resolve(cwd); ; folder = path.dirname(folder)) {
    if (MARKERS.some((name) => existsSync(path.join(folder, name)))) return folder
    if (folder === path.dirname(folder)) return path.resolve(cwd)
  }
}

/** Where a project is. `configFile` is absent when it has none. */
export interface ProjectPlace {
  root: string
  configFile?: string
}

/** `config` is an adapter's option, relative to the runner's root. */
export function placeOf(cwd: string, config?: string): ProjectPlace {
  if (config !== undefined) {
    const configFile = path.resolve(cwd, config)
    return { root: path.dirname(configFile), configFile }
  }
  const root = findRoot(cwd)
  return {
    root,
    configFile: CONFIG_NAMES.map((name) => path.join(root, name)).find((file) => existsSync(file)),
  }
}
