import type { ServeOptions } from './serve.ts'

export { TOOLS } from './catalog.ts'

/** The server loads only now. */
export async function serveMcp(options: ServeOptions): Promise<void> {
  return (await import('./serve.ts')).serve(options)
}
