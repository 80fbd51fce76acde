import { plural } from '@proofrun/results'
import { type CaseCheck, checkCases, createCase, findingText } from '@proofrun/sdk/cases'
import type { Command } from 'commander'
import type { Context } from '../context.ts'
import { answer } from '../output.ts'

function checkText({ cases, findings }: CaseCheck): string {
  if (cases.length === 0) return 'There are no cases in cases/.\n\nNext: npx proofrun cases new <id>'
  const checked = `Checked ${plural(cases.length, 'case')}`
  if (findings.length === 0) return `${checked}: no findings.\n\nNext: npx proofrun run`
  const list = findings.map(findingText).join('\n')
  return `${list}\n\n${checked}: ${plural(findings.length, 'finding')}.\n\nAfter mending: npx proofrun cases check`
}

export function addCasesCommand(program: Command, context: Context): void {
  const cases = program.command('cases').description('start and check case documents')

  cases
    .command('new')
    .description('write a case to fill in; never overwrites')
    .argument('<id>', 'its id, or <group>/<id>')
    .option('--json', 'print JSON')
    .action((name: string, { json }: { json?: boolean }) =>
      answer(
        context,
        json,
        createCase(context.root, name),
        ({ id, file }) =>
          `Wrote ${file}. Fill it in, and give its test the option { case: '${id}' }.\n\nNext: npx proofrun cases check`,
      ),
    )

  cases
    .command('check')
    .description('check front matter, values, target cards and references; exits 1 on a finding')
    .option('--json', 'print JSON')
    .action(async ({ json }: { json?: boolean }) => {
      const check = await checkCases(context.root)
      answer(context, json, check, checkText)
      if (check.findings.length > 0) process.exitCode = 1
    })
}
