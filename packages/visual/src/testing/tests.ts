import type { NamedTest } from '../baseline-path.ts'

/** `suffix` is what core adds to an id for a duplicate title or for one of several profiles. */
export function testNamed(name: string, describePath: string[] = [], suffix = ''): NamedTest {
  const file = 'e2e/a.e2e.ts'
  return {
    testId: [file, ...describePath, name].join(' > ') + suffix,
    file,
    describePath,
    name,
    profile: 'default',
  }
}
