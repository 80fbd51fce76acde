import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { flagValue } from '../command-line.ts'

const CONFIG_NAME = /^jest\.config\.[cm]?[jt]s$/

/** The files on the call stack, outermost first. */
function callers(): string[] {
  const { stackTraceLimit } = Error
  const prepareStackTrace: unknown = Reflect.get(Error, 'prepareStackTrace')
  try {
    Error.stackTraceLimit = Infinity
    Error.prepareStackTrace = (_error, sites) => sites.map((site) => site.getFileName() ?? '')
    const names = new Error().stack as unknown as string[]
    return names.map((name) => (name.startsWith('file:') ? fileURLToPath(name) : name)).toReversed()
  } finally {
    Object.assign(Error, { prepareStackTrace, stackTraceLimit })
  }
}

function nearestProject(folder: string): string {
  const found = readdirSync(folder).some((name) => name === 'package.json' || CONFIG_NAME.test(name))
  return found || folder === path.dirname(folder) ? folder : nearestProject(path.dirname(folder))
}

/** The folder of the config that Jest is reading. Jest does not tell a config where it is. */
export function configFolder(): string {
  const flag = flagValue('config', 'c')
  const named = flag && existsSync(flag) ? realpathSync(flag) : undefined
  const file = callers().find((each) => each === named || CONFIG_NAME.test(path.basename(each))) ?? named
  return file && statSync(file).isFile() ? path.dirname(file) : nearestProject(file ?? process.cwd())
}
