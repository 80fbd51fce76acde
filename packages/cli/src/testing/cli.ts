import { addInspectCommand } from '../commands/inspect.ts'
import { addKnowledgeCommand } from '../commands/knowledge.ts'
import { addReportCommand } from '../commands/report.ts'
import { addRunsCommand } from '../commands/runs.ts'
import type { Context } from '../context.ts'
import { createProgram, runProgram } from '../program.ts'

export interface Outcome {
  succeeded: boolean
  stdout: string
  stderr: string
}

/** Runs a command line in a project, in this process. */
export async function cli(root: string, args: string[]): Promise<Outcome> {
  const stdout: string[] = []
  const stderr: string[] = []
  const context: Context = {
    cwd: root,
    color: false,
    root,
    print: (text) => stdout.push(text),
    warn: (text) => stderr.push(text),
  }
  const program = createProgram('1.2.3', context)
  addInspectCommand(program, context)
  addRunsCommand(program, context)
  addKnowledgeCommand(program, context)
  addReportCommand(program, context)
  const succeeded = await runProgram(program, args, context)
  return { succeeded, stdout: stdout.join('\n'), stderr: stderr.join('\n') }
}
