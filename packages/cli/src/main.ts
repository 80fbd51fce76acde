#!/usr/bin/env node
import { findRoot, outputDirOf, VERSION } from '@proofrun/sdk/project'
import { addBaselinesCommand } from './commands/baselines.ts'
import { addCleanupCommand } from './commands/cleanup.ts'
import { addCasesCommand } from './commands/cases.ts'
import { addDiffCommand } from './commands/diff.ts'
import { addInspectCommand } from './commands/inspect.ts'
import { addLoginCommands } from './commands/logins.ts'
import { addMergeCommand } from './commands/merge.ts'
import { addPdfCommand } from './commands/pdf.ts'
import { addPinsCommand } from './commands/pins.ts'
import { addReportCommand } from './commands/report.ts'
import { addRunCommand } from './commands/run.ts'
import { addRunsCommand } from './commands/runs.ts'
import type { Context } from './context.ts'
import { processOutput } from './output.ts'
import { createProgram, runProgram } from './program.ts'

const context: Context = { cwd: process.cwd(), findRoot, outputDirOf, ...processOutput() }
const program = createProgram(VERSION, context)
addRunCommand(program, context)
addInspectCommand(program, context)
addRunsCommand(program, context)
addReportCommand(program, context)
addDiffCommand(program, context)
addMergeCommand(program, context)
addCleanupCommand(program, context)
addCasesCommand(program, context)
addBaselinesCommand(program, context)
addPinsCommand(program, context)
addPdfCommand(program, context)
addLoginCommands(program, context)

// Not process.exit(), which would cut off output that a pipe has yet to take.
void runProgram(program, process.argv.slice(2), context).then((succeeded) => {
  if (!succeeded) process.exitCode = 2
})
