// Hashes of a run's settings, by which runs and shards are compared.
import { sha256 } from '@proofrun/results'
import { withoutEndpoints } from '../project/targets.ts'
import type { Plan } from './plan.ts'

function settingsOf({ project, hostChecks }: Plan): Record<string, unknown> {
  const { reporters: _reporters, outputDir: _outputDir, ai, ...config } = project?.config ?? {}
  const model = (ai as { model?: { modelId?: string } } | undefined)?.model
  const targets = project?.config.targets && withoutEndpoints(project.config.targets)
  return { ...config, targets, hostChecks, ai: { ...ai, model: model?.modelId ?? model } }
}

function textOf(settings: unknown): string {
  const seen = new WeakSet<object>()
  return JSON.stringify(settings, (_key, value: unknown) => {
    if (typeof value !== 'object' || value === null)
      return typeof value === 'function' || typeof value === 'bigint' ? String(value) : value
    if (value instanceof RegExp) return String(value)
    return seen.has(value) ? undefined : seen.add(value) && value
  })
}

const hashOf = (text: string): string => sha256(text).slice(0, 16)

/** Equal for runs whose tests were judged by the same settings. */
export function configHashOf(plan: Plan): string {
  return hashOf(textOf(settingsOf(plan)))
}

/** A hash for each config key, without what honest shards differ in: their app's address, paths and pace. */
export function sharedSettingsOf(plan: Plan): Record<string, string> | undefined {
  if (!plan.project) return undefined
  const { root, config } = plan.project
  const {
    baseURL: _url,
    webServer: _server,
    workers: _workers,
    overlap: _overlap,
    ...rest
  } = settingsOf(plan)
  const portable = (value: unknown): string =>
    textOf(value)
      .replaceAll(JSON.stringify(root).slice(1, -1), '')
      .replace(/(\/\/(?:[\w.-]+|\[[\da-f:]+\])):\d+/gi, '$1')
  return Object.fromEntries(
    Object.entries<unknown>({ ...rest, use: { ...config.use, baseURL: undefined } })
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => [key, hashOf(portable(value))]),
  )
}
