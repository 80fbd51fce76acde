/** The runners that have an adapter. */
export type RunnerName = 'vitest' | 'jest'

export const RUNNER_TITLES: Record<RunnerName, string> = { vitest: 'Vitest', jest: 'Jest' }

/** Where a project has several, the earlier is taken. */
export const RUNNERS = Object.keys(RUNNER_TITLES) as RunnerName[]
