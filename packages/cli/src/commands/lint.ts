import path from 'node:path'
import { plural } from '@proofrun/results'
import type { LintReport } from '@proofrun/sdk/lint'
import { lines, paragraphs, styleOf, terminalText } from '@proofrun/terminal'
import type { Command } from 'commander'
import type { Context } from '../context.ts'
import { answer } from '../output.ts'

function lintText({ files, findings, waived }: LintReport, root: string, { cwd, color }: Context): string {
  const style = styleOf(color)
  const counts = [
    findings.length > 0 ? plural(findings.length, 'finding') : 'no findings',
    ...(waived.length > 0 ? [`${waived.length} waived`] : []),
  ]
  return paragraphs([
    ...findings.map(({ file, line, column, rule, message, fix }) =>
      lines([
        // From the working folder, so that a terminal can open it.
        `${terminalText(path.relative(cwd, path.join(root, file)))}:${line}:${column}  ${style.paint('red', rule)}`,
        `  ${terminalText(message)}`,
        `  ${fix}`,
      ]),
    ),
    `Checked ${plural(files.length, 'file')}: ${counts.join(', ')}.`,
    findings.length > 0 ? 'After mending: npx proofrun lint' : 'Next: npx proofrun run',
  ])
}

export function addLintCommand(program: Command, context: Context): void {
  program
    .command('lint')
    .description('find fixed waits, .only and weak image and PDF checks; exits 1 on a finding')
    .argument('[files...]', 'files or folders; every e2e file by default')
    .option('--json', 'print JSON')
    .action(async (files: string[], { json }: { json?: boolean }) => {
      // The parser is native code, which the help should not load.
      const { lint } = await import('@proofrun/sdk/lint')
      const root = context.root
      const report = await lint(
        root,
        files.map((file) => path.resolve(context.cwd, file)),
      )
      answer(context, json, report, () => lintText(report, root, context))
      if (report.findings.length > 0) process.exitCode = 1
    })
}
