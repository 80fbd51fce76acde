#!/usr/bin/env node
import { findRoot, VERSION } from '@proofrun/sdk/project'
import { addCommands } from './commands/index.ts'
import type { Context } from './context.ts'
import { processOutput, reserveStdout } from './output.ts'
import { createProgram, runProgram } from './program.ts'

const cwd = process.cwd()
const context: Context = { cwd, root: findRoot(cwd), ...processOutput() }
const program = createProgram(VERSION, context).hook('preAction', (_program, command) => {
  if (['json', 'markdown', 'agent'].some((form) => command.getOptionValue(form))) reserveStdout()
})
const args = process.argv.slice(2)

// Not process.exit(), which would cut off output that a pipe has yet to take.
void addCommands(program, context, args[0])
  .then(() => runProgram(program, args, context))
  .then((succeeded) => {
    if (!succeeded) process.exitCode = 2
  })
