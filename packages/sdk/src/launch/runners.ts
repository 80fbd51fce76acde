import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { readJson, usageError } from '@proofrun/results'
import { type RunnerName, RUNNERS } from '../project/runner-names.ts'

export const WIRING_ADVICE: Record<RunnerName, string> = {
  vitest:
    "run `npx proofrun init` or add `plugins: [proofrun()]` from 'proofrun/vitest' to the Vitest config",
  jest: "run `npx proofrun init` or wrap the Jest config in `withProofrun()` from 'proofrun/jest'",
}

function programOf(root: string, name: RunnerName): string | undefined {
  try {
    const manifest = createRequire(path.join(root, 'package.json')).resolve(`${name}/package.json`)
    const { bin } = readJson(manifest) as { bin: string | Record<string, string> }
    return path.resolve(path.dirname(manifest), typeof bin === 'string' ? bin : bin[name]!)
  } catch {
    return undefined
  }
}

/** The nearest folder with a config of this runner that uses Proofrun. */
function wiredFolder(folder: string, name: RunnerName): string | undefined {
  const configs = readdirSync(folder).filter((file) =>
    /^(?:vitest|vite|jest)\.config\.[cm]?[jt]s$/.test(file),
  )
  if (configs.some((file) => readFileSync(path.join(folder, file), 'utf8').includes(`proofrun/${name}`)))
    return folder
  return existsSync(path.join(folder, '.git')) || folder === path.dirname(folder)
    ? undefined
    : wiredFolder(path.dirname(folder), name)
}

/** The runner whose config uses Proofrun, else one that is installed. Vitest goes first. */
export function findRunner(
  root: string,
  wanted: RunnerName | undefined,
): { name: RunnerName; program: string; cwd: string } {
  if (wanted !== undefined && !RUNNERS.includes(wanted))
    throw usageError(`The runner must be ${RUNNERS.join(' or ')}, not "${wanted}".`)
  const installed = (wanted ? [wanted] : RUNNERS).flatMap((name) => {
    const wired = wiredFolder(root, name)
    const program = programOf(wired ?? root, name)
    return program ? [{ name, program, cwd: wired ?? root, wired }] : []
  })
  const found =
    installed.find(({ wired }) => wired === root) ?? installed.find(({ wired }) => wired) ?? installed[0]
  if (found) return found
  throw usageError(
    `${wanted ?? 'Neither Vitest nor Jest'} is ${wanted ? 'not ' : ''}installed in ${root}. Install it with: npm install --save-dev ${wanted ?? 'vitest'}`,
  )
}
