import { existsSync, realpathSync } from 'node:fs'
import path from 'node:path'
import { usageError } from '@proofrun/results'
import { addCase, listCases, writeTest } from '@proofrun/sdk/authoring'
import { lint } from '@proofrun/sdk/lint'
import { z } from 'zod'
import type { Work } from '../session.ts'
import { envInput, nameInput, runnerInput, tool } from '../tool.ts'
import { beginAndWait, waitInput } from '../waiting.ts'

/** The command line follows a person's links out of the project. A tool does not. */
function leadsOutside(root: string, file: string): boolean {
  const absolute = path.resolve(root, file)
  if (!existsSync(absolute)) return false
  const relative = path.relative(realpathSync(root), realpathSync(absolute))
  return relative.split(path.sep)[0] === '..' || path.isAbsolute(relative)
}

export const list_cases = tool({
  title: 'List cases',
  guide:
    "A case is a Markdown document under cases/ that says what a test checks and which values it expects. A test names it with { case: '<id>' }.",
  input: { id: nameInput.optional().describe('Only this case, with its text') },
  async answer({ id }, { root }) {
    return { data: await listCases(root, id) }
  },
})

export const add_case = tool({
  title: 'Add a case',
  guide: `It never overwrites one, and refuses one with a mistake. Every part is optional: front matter with the lists suites, envs and writes; "# Title"; "## Steps"; "## Targets", with a card "### T1" of "- What:", "- Where:" and "- Identified by:" for each [T1] of the steps; "## Values", with a yaml block of "default" and entries by profile id, which a test gets as the fixture "values".`,
  input: {
    id: nameInput.describe('Such as guest-order, or checkout/guest-order'),
    text: z.string().min(1).describe('The whole Markdown document'),
  },
  async answer(request, { root }) {
    return { data: await addCase(root, request) }
  },
})

export const lint_tests = tool({
  title: 'Lint tests',
  guide: 'Each finding has its file, line, rule, message and fix. write_test does this by itself.',
  input: {
    files: z
      .array(nameInput)
      .max(200)
      .optional()
      .describe('Files or folders, from the project root. Every e2e file by default'),
  },
  async answer({ files }, { root }) {
    const stranger = files?.find((file) => leadsOutside(root, file))
    if (stranger !== undefined) throw usageError(`${JSON.stringify(stranger)} leads outside the project.`)
    return { data: await lint(root, files) }
  },
})

export const write_test = tool({
  title: 'Write a test',
  guide: `It must be an e2e file in a test folder, lint clean, keep every test that the file had, use every value that the request states, make an assertion, and pass twice. Otherwise the file stays as it was, and the answer has the "gate" and "reason", often with a runId for get_overview. If the app differs from the request, report that: never bend the request. The status "running" means: call wait_for_run. The API is that of Playwright Test:
import { expect, test } from 'proofrun'
test('the cart shows the total', async ({ page }) => {
  await page.goto('/cart')
  await expect(page.getByRole('status')).toHaveText('Total $42')
})
A test that changes data declares where: test(title, { writes: ['local'] }, …).`,
  destructive: true,
  openWorld: true,
  input: {
    file: nameInput.describe('From the project root, such as e2e/cart.e2e.ts'),
    source: z.string().min(1).describe('The whole file, with the tests that it already has'),
    request: z
      .string()
      .min(1)
      .describe(
        "What was asked for, in the asker's own words. Its quoted texts and numbers must be in the test",
      ),
    values: z
      .array(nameInput)
      .max(200)
      .optional()
      .describe('More values that the test must use, such as names that the request does not quote'),
    env: envInput,
    profile: z.array(nameInput).min(1).max(200).optional().describe('Try it as only these profiles'),
    runner: runnerInput,
    waitSeconds: waitInput,
  },
  answer({ waitSeconds, ...request }, call) {
    let doing = 'Checking the file'
    const work: Work = {
      runId: () => undefined,
      progress: () => doing,
      async run(signal) {
        const data = await writeTest(call.root, { ...request, signal, onProgress: (now) => (doing = now) })
        return {
          data,
          refused: !data.kept,
          notes: [
            !data.kept && `Not kept: the gate "${data.gate}" refused it.`,
            data.setAside &&
              '"setAside" lists content that had to leave a file, and may exist nowhere else. Tell a person where each copy is.',
          ],
        }
      },
    }
    return beginAndWait(work, waitSeconds, call)
  },
})
