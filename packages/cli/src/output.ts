import { errorCode, escapeCharacter } from '@proofrun/results'
import { terminalText } from '@proofrun/terminal'

export interface Output {
  color: boolean
  /** Writes a line to stdout. */
  print(text: string): void
  /** Writes a line to stderr. */
  warn(text: string): void
}

export function processOutput(): Output {
  const { stdout, stderr } = process
  for (const stream of [stdout, stderr]) {
    stream.on('error', (error) => {
      // A reader such as `head` may stop early. That is its choice, and no failure of ours.
      if (errorCode(error) !== 'EPIPE') throw error
    })
  }
  const write = stdout.write.bind(stdout)
  return {
    color: stdout.isTTY && stdout.hasColors(),
    print: (text) => void write(`${text}\n`),
    warn: (text) => void stderr.write(`${text}\n`),
  }
}

/** The user's config and reporters run in this process, and may log. From now on only `print` reaches stdout. */
export function reserveStdout(): void {
  process.stdout.write = process.stderr.write.bind(process.stderr)
}

/** JSON leaves DEL and the C1 controls as they are, and terminals obey some of them. */
export function jsonText(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(/[\u007f-\u009f]/g, escapeCharacter)
}

/** Prints a command's answer in the form that was asked for. */
export function answer<Value>(
  output: Output,
  json: boolean | undefined,
  value: Value,
  text: (value: Value) => string,
): void {
  output.print(json ? jsonText(value) : terminalText(text(value)))
}
