import { spawn } from 'node:child_process'
import { once } from 'node:events'
import path from 'node:path'
import { CHECKOUT } from './installation.ts'

export const SHOP = path.join(CHECKOUT, 'examples/shop')

/** Serves the example shop on a free port. */
export async function withShop<Value>(use: (url: string) => Promise<Value>): Promise<Value> {
  const shop = spawn(process.execPath, [path.join(SHOP, 'app/server.js')], {
    env: { ...process.env, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  try {
    const greeting = await once(shop.stdout, 'data', { signal: AbortSignal.timeout(60_000) })
    return await use(/http:\S+/.exec(String(greeting))![0])
  } finally {
    shop.kill()
  }
}
