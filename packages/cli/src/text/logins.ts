import type { LoginStatus, ProfileStatus } from '@proofrun/sdk/logins'
import { lines, paragraphs } from '@proofrun/terminal'

const LABELS: Record<ProfileStatus['state'], string> = {
  signed_in: '✓ signed in',
  none_needed: '- none needed',
  not_allowed: '- not allowed',
  none_saved: '✗ none saved',
  expired: '✗ expired',
  damaged: '✗ damaged file',
  check_wrong: '? check wrong',
  unreachable: '? unreachable',
}

export function statusText({ profiles, next }: LoginStatus): string {
  const rows = [
    ['PROFILE', 'ENV', 'LOGIN', 'ACCOUNT'],
    ...profiles.map(({ id, env, state, account = '' }) => [
      id,
      env,
      LABELS[state],
      account.replace(/\s+/g, ' '),
    ]),
  ]
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)))
  const reasons = profiles.map(({ id, state, reason }) => {
    const advice =
      state === 'check_wrong' ? ' Correct its sessionCheckPath or sessionCheck in profiles.yaml.' : ''
    return reason && `${id}: ${reason}.${advice}`
  })
  return paragraphs([
    lines(
      rows.map((row) =>
        row
          .map((cell, column) => cell.padEnd(widths[column]!))
          .join('  ')
          .trimEnd(),
      ),
    ),
    lines(reasons),
    `Next: ${next}`,
  ])
}
