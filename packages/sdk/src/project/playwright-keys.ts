import type { z } from 'zod'

/** Keys of Playwright Test's `use` that would do nothing here. */
export const MOVED_FROM_USE: Record<string, string> = {
  headless: 'use the headed option (PROOFRUN_HEADED=1)',
  actionTimeout: 'use timeouts.action',
  navigationTimeout: 'use timeouts.navigation',
  channel: 'use the browser-path option',
  launchOptions: 'use the browser-path and headed options',
  browserName: 'use the top-level key targets',
  screenshot: 'a test that does not pass always gets one',
  trace: 'use the top-level key trace',
  video: 'use the top-level key recording',
}

/** Its other keys, where the nearest of ours in spelling would mislead. */
const MOVED = new Map(
  Object.entries({
    testDir: `"testMatch", such as ['e2e/**/*.spec.ts']`,
    projects: '"targets" for browsers and devices, and profiles.yaml for environments',
    fullyParallel: '"overlap", the number of tests of one file that run at once',
    globalTimeout: '"timeouts.run"',
    expect: '"timeouts.assertion" and "screenshots"',
    'webServer.port': '"url", such as http://localhost:3000',
  }),
)

export function describeMovedKey(issue: z.core.$ZodIssue): string | undefined {
  if (issue.code !== 'unrecognized_keys') return undefined
  const name = [...issue.path.filter((part) => typeof part === 'string'), issue.keys[0]].join('.')
  return MOVED.has(name) ? `"${name}" is not a known key. Use ${MOVED.get(name)}.` : undefined
}
