import { readProfiles } from '@proofrun/profiles'
import type { RunnerName } from '../project/runner-names.ts'
import type { ResolvedConfig } from '../project/config-schema.ts'

/** The command to suggest for a run. Advice gets pasted, so it never names a protected environment. */
export async function runCommand(root: string, config: ResolvedConfig, runner?: RunnerName): Promise<string> {
  const profiles =
    config.defaultEnv === undefined ? await readProfiles(root).catch(() => undefined) : undefined
  const env =
    profiles && (profiles.find((each) => config.unprotectedEnvs.includes(each.env))?.env ?? '<name>')
  return ['npx proofrun run', runner && `--runner ${runner}`, env && `--env ${env}`].filter(Boolean).join(' ')
}
