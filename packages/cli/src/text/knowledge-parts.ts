import { plural, shellWord } from '@proofrun/results'
import type { Damage } from '@proofrun/sdk/knowledge'
import { lines, oneLine } from '@proofrun/terminal'

export function next(purpose: string, ...words: string[]): string {
  return `${purpose}: npx proofrun knowledge ${words.map(shellWord).join(' ')}`
}

export function damageText(damaged: Damage[]): string | false {
  const rows = damaged.map(({ file, problem }) => oneLine(`${file}: ${problem}`)).map((row) => `  ${row}`)
  return rows.length > 0 && lines([`Skipped ${plural(rows.length, 'damaged file')}:`, ...rows])
}
