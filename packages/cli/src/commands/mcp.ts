import { serveMcp } from '@proofrun/mcp'
import { usageError } from '@proofrun/results'
import type { Command } from 'commander'
import type { Context } from '../context.ts'
import { wholeNumber } from '../options.ts'

interface McpOptions {
  http?: boolean
  port?: number
}

export function addMcpCommand(program: Command, context: Context): void {
  function onListening({ url, token, isGiven }: { url: string; token: string; isGiven: boolean }): void {
    const header = `Authorization: Bearer ${isGiven ? '<PROOFRUN_MCP_TOKEN>' : token}`
    context.print(`The MCP server is at ${url}\nClients must send the header ${header}\nStop it with Ctrl+C.`)
  }

  program
    .command('mcp')
    .description('serve tools to a coding agent by the Model Context Protocol, over stdio')
    .option('--http', 'serve Streamable HTTP on 127.0.0.1 instead')
    .option('--port <n>', 'the port for --http; a free one by default', wholeNumber(0))
    .action(async ({ http, port }: McpOptions) => {
      if (port !== undefined && !http)
        throw usageError('--port needs --http, as in: npx proofrun mcp --http --port 7400')
      await serveMcp({
        root: context.root,
        http: http ? { port, onListening } : undefined,
      })
      // The config ran in this process, and may have left a timer or a socket open.
      process.exit(0)
    })
}
