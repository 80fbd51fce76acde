import { randomBytes } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { newFolder, requireProgram, startProgram } from './start.ts'

export interface Display {
  env: NodeJS.ProcessEnv
  stop(): Promise<void>
}

/** An Xauthority entry for any address and display, so that other users of the machine cannot look in. */
function authority(): Buffer {
  const fields = [Buffer.alloc(0), Buffer.alloc(0), Buffer.from('MIT-MAGIC-COOKIE-1'), randomBytes(16)]
  return Buffer.concat([
    Buffer.of(255, 255),
    ...fields.flatMap((field) => [Buffer.of(0, field.length), field]),
  ])
}

/** A screen that nobody sees, for a browser with no headless mode. */
export async function startDisplay(): Promise<Display> {
  const file = requireProgram('Xvfb', 'apt-get install xvfb')
  const folder = newFolder()
  const XAUTHORITY = path.join(folder, 'authority')
  writeFileSync(XAUTHORITY, authority())
  let number: string | undefined
  const program = await startProgram({
    file,
    folder,
    args: [
      '-displayfd',
      '1',
      '-auth',
      XAUTHORITY,
      '-nolisten',
      'tcp',
      '-noreset',
      '-screen',
      '0',
      '2560x1600x24',
    ],
    isReady: (started) => (number = /^(\d+)\n/m.exec(started.output())?.[1]) !== undefined,
  })
  return { env: { DISPLAY: `:${number}`, XAUTHORITY, GDK_BACKEND: 'x11' }, stop: () => program.stop() }
}
