import { existsSync } from 'node:fs'
import path from 'node:path'
import { readProfiles } from '@proofrun/profiles'
import { relativePath } from '@proofrun/results'
import { stringify } from 'yaml'
import { loadConfig } from '../../project/project.ts'
import { placeOf } from '../../project/root.ts'
import { readExact } from '../files.ts'
import { type Layout, packageAt } from '../layout.ts'
import type { Generated } from './stamp.ts'

interface Tooling {
  /** Steps before and after Node is set up. */
  before?: object[]
  after?: object[]
  isCached: boolean
  install: string
  /** Runs an installed program. */
  exec: string
  node?: string
}

function toolingOf({ manager, workspace, top, lockfile }: Layout): Tooling {
  const { packageManager = '' } = packageAt(workspace)
  const frozen = lockfile ? ' --frozen-lockfile' : ''
  const isCached = !!lockfile
  if (manager === 'npm') return { isCached, install: lockfile ? 'npm ci' : 'npm install', exec: 'npx' }
  if (manager === 'bun')
    return {
      before: [{ uses: 'oven-sh/setup-bun@v2' }],
      isCached: false,
      install: `bun install${frozen}`,
      exec: 'bun run',
    }
  if (manager === 'pnpm') {
    // The action refuses a version of its own beside that of `packageManager`.
    const settings = packageManager
      ? { package_json_file: relativePath(top, path.join(workspace, 'package.json')) }
      : { version: 10 }
    return {
      before: [{ uses: 'pnpm/action-setup@v4', with: settings }],
      isCached,
      install: `pnpm install${frozen}`,
      exec: 'pnpm exec',
    }
  }
  const isModern = /^yarn@(?!1\.)/.test(packageManager) || existsSync(path.join(workspace, '.yarnrc.yml'))
  // The cache of setup-node would ask Yarn 1, before Corepack is on.
  return isModern
    ? {
        after: [{ run: 'corepack enable' }],
        isCached: false,
        install: 'yarn install --immutable',
        exec: 'yarn run',
        node: 'yarn node',
      }
    : { isCached, install: `yarn install${frozen}`, exec: 'yarn run' }
}

/** Only npm is sure to link the program of a dependency's dependency, and another version wants another browser. */
function playwrightOf({ manager }: Layout, { node = 'node' }: Tooling): string {
  if (manager === 'npm') return 'npx playwright-core'
  const folder = "path.dirname(require.resolve('playwright-core', { paths: [require.resolve('proofrun')] }))"
  return `${node} "$(${node} -p "${folder}")/cli.js"`
}

const shellWord = (text: string): string =>
  /^[\w.-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`

const nameOf = ({ top, root }: Layout): string =>
  ['proofrun', ...relativePath(top, root).split(/[^\w.]+/)].filter(Boolean).join('-')

/** GitHub reads workflows only at the top of the repository, so each package's has a name of its own. */
export function workflowFile(layout: Layout): string {
  return relativePath(layout.root, path.join(layout.top, '.github/workflows', `${nameOf(layout)}.yml`))
}

export async function workflow(layout: Layout): Promise<Generated> {
  const { root, top, workspace, manager, lockfile } = layout
  const config = await loadConfig(placeOf(root).configFile)
  const envs = config.defaultEnv === undefined ? (await readProfiles(root))?.map(({ env }) => env) : undefined
  // CI cannot reach a developer's machine unless it starts the app itself.
  const usable = envs?.filter((each) => config.unprotectedEnvs.includes(each))
  const env = usable?.find((each) => each !== 'local' || config.webServer.length > 0) ?? usable?.[0]
  const envFlag = envs ? ` --env ${env === undefined ? '"$E2E_ENV"' : shellWord(env)}` : ''
  const variables = {
    ...(envs && env === undefined && { E2E_ENV: '${{ vars.E2E_ENV }}' }),
    ...Object.fromEntries(
      (config.secrets.env ?? [])
        .filter((name) => /^\w+$/.test(name))
        .map((name) => [name, `\${{ secrets.${name} }}`]),
    ),
  }

  const tooling = toolingOf(layout)
  const run = (command: string, folder: string): object => ({
    // A last line end makes it a block, in which quotes need no escapes.
    run: command.includes('"') ? `${command}\n` : command,
    ...(folder !== top && { 'working-directory': relativePath(top, folder) }),
  })
  const versionFile = [root, workspace, top]
    .flatMap((folder) => ['.nvmrc', '.node-version'].map((name) => path.join(folder, name)))
    .find((file) => readExact(file))
  const node = {
    ...(versionFile ? { 'node-version-file': relativePath(top, versionFile) } : { 'node-version': 22 }),
    ...(tooling.isCached && {
      cache: manager,
      'cache-dependency-path': relativePath(top, path.join(workspace, lockfile!)),
    }),
  }
  const steps = [
    { uses: 'actions/checkout@v4' },
    ...(tooling.before ?? []),
    { uses: 'actions/setup-node@v4', with: node },
    ...(tooling.after ?? []),
    run(tooling.install, workspace),
    run(`${playwrightOf(layout, tooling)} install --with-deps --only-shell chromium`, root),
    ...(config.recording === 'off' ? [] : [{ run: 'sudo apt-get install -y ffmpeg' }]),
    {
      ...run(`${tooling.exec} proofrun run${envFlag} --run-id ci`, root),
      ...(Object.keys(variables).length > 0 && { env: variables }),
    },
    {
      uses: 'actions/upload-artifact@v4',
      if: 'always()',
      with: {
        name: nameOf(layout),
        path: relativePath(top, path.resolve(root, config.outputDir, 'runs/ci')),
        'include-hidden-files': true,
      },
    },
  ]
  const document = {
    name: nameOf(layout),
    on: ['push', 'pull_request'],
    permissions: { contents: 'read' },
    jobs: { e2e: { 'runs-on': 'ubuntu-latest', 'timeout-minutes': 60, steps } },
  }
  return { file: workflowFile(layout), text: stringify(document, { lineWidth: 0 }) }
}
