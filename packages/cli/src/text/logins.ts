import type { LoginStatus, ProfileStatus } from '@proofrun/sdk/logins'
import { lines, paragraphs } from '@proofrun/terminal'
import { table } from './table.ts'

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
    ...profiles.map(({ id, env, state, account = '' }) => [id, env, LABELS[state], account]),
  ]
  const reasons = profiles.map(({ id, state, reason }) => {
    const advice =
      state === 'check_wrong' ? ' Correct its sessionCheckPath or sessionCheck in profiles.yaml.' : ''
    return reason && `${id}: ${reason}.${advice}`
  })
  return paragraphs([table(rows), lines(reasons), `Next: ${next}`])
}
