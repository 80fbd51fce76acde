#!/usr/bin/env node
import { findRoot, outputDirOf, VERSION } from '@proofrun/sdk/project'
import { addCommands } from './commands/index.ts'
import type { Context } from './context.ts'
import { processOutput } from './output.ts'
import { createProgram, runProgram } from './program.ts'

const context: Context = { cwd: process.cwd(), findRoot, outputDirOf, ...processOutput() }
const program = createProgram(VERSION, context)
const args = process.argv.slice(2)

// Not process.exit(), which would cut off output that a pipe has yet to take.
void addCommands(program, context, args[0])
  .then(() => runProgram(program, args, context))
  .then((succeeded) => {
    if (!succeeded) process.exitCode = 2
  })
