import { PassThrough } from 'node:stream'
import {
  Client,
  type ClientOptions,
  StreamableHTTPClientTransport,
  type Transport,
} from '@modelcontextprotocol/client'
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio'
import { type Project, type RunOptions, type Started, until } from '../harness/index.ts'

type RequestOptions = Parameters<Client['callTool']>[1]

interface Said {
  /** What the data block holds. */
  data: unknown
  /** All of its text. */
  text: string
  image?: { data: string; mimeType: string }
  isError: boolean
}

/** The official client, connected to a `proofrun mcp` that it started. */
export interface Agent {
  client: Client
  server: Started
  /** Over HTTP. */
  address?: { url: string; token: string }
  call(this: void, name: string, input?: object, options?: RequestOptions): Promise<Said>
  /** Calls, and waits for as long as the answer is `running`. */
  finish(this: void, name: string, input?: object, options?: RequestOptions): Promise<Said>
  /** Closes the server's stdin or, over HTTP, sends it SIGINT. */
  leave(this: void): Started['ended']
}

export async function connect(
  project: Project,
  over: 'stdio' | 'http',
  env?: RunOptions['env'],
  options?: ClientOptions,
): Promise<Agent> {
  const args = ['mcp', ...(over === 'http' ? ['--http'] : [])]
  const server = project.start('proofrun', { args, env })
  const { child } = server
  let address: Agent['address']
  let transport: Transport
  if (over === 'http') {
    await until('the address', () => server.output().includes('Ctrl+C'))
    const [, url, token] = /(http:\S+)\n.*Bearer (\S+)/.exec(server.output())!
    address = { url: url!, token: env?.PROOFRUN_MCP_TOKEN ?? token! }
    const headers = { authorization: `Bearer ${address.token}` }
    transport = new StreamableHTTPClientTransport(new URL(url!), { requestInit: { headers } })
  } else {
    // The same framing on pipes that we hold: the client's own transport would kill a server that outlives its stdin.
    const bytes = child.stdout!.pipe(new PassThrough())
    transport = new StdioServerTransport(bytes, child.stdin!)
  }
  const client = new Client({ name: 'conformance', version: '1.0.0' }, options)
  await client.connect(transport)

  const call: Agent['call'] = async (name, input = {}, given) => {
    const { content, isError = false } = await client.callTool(
      { name, arguments: { ...input } },
      { timeout: 170_000, ...given },
    )
    const text = content.flatMap((each) => (each.type === 'text' ? each.text : [])).join('\n')
    const json = /^<untrusted-data>\n(.*)\n<\/untrusted-data>$/m.exec(text)?.[1]
    return {
      data: json && (JSON.parse(json) as unknown),
      text,
      image: content.find((each) => each.type === 'image'),
      isError,
    }
  }
  return {
    client,
    server,
    address,
    call,
    async finish(name, input, given) {
      let said = await call(name, input, given)
      while ((said.data as { status?: string } | undefined)?.status === 'running')
        said = await call('wait_for_run', {}, given)
      return said
    },
    async leave() {
      if (over === 'http') child.kill('SIGINT')
      else child.stdin!.end()
      return server.ended.finally(() => client.close())
    },
  }
}
