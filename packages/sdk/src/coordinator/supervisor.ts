// A process of its own that runs one web server. Its channel to the coordinator closes however that
// ends, SIGKILL included, and then it stops the server with everything the server started.
import { spawn, spawnSync } from 'node:child_process'

const GRACE_MS = 3000
const isWindows = process.platform === 'win32'
const server = spawn(process.argv[2]!, {
  shell: true,
  detached: !isWindows,
  stdio: ['ignore', 'inherit', 'inherit'],
})

function signalGroup(signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-server.pid!, signal)
  } catch {
    return false
  }
}

function stop(): void {
  if (isWindows) spawnSync('taskkill', ['/pid', String(server.pid), '/t', '/f'])
  if (isWindows || !signalGroup('SIGTERM')) process.exit()
  setInterval(() => signalGroup(0) || process.exit(), 10)
  setTimeout(() => process.exit(void signalGroup('SIGKILL')), GRACE_MS)
}

const report = (ending: string): unknown => process.connected && process.send?.(ending, () => {})
server.on('error', (error) => report(`could not be started: ${error.message}`))
// A command that exits with 0 may have left its server running in the background.
server.on(
  'exit',
  (code, signal) => code === 0 || report(signal ? `was ended by ${signal}` : `exited with code ${code}`),
)
process.on('disconnect', stop).on('message', stop).on('SIGTERM', stop).on('SIGINT', stop)
if (!process.connected) stop()
