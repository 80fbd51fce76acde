import { GATES, type Logged, type RecordSummary } from '@proofrun/knowledge'

export function statusText({ status, held, passed }: RecordSummary): string {
  if (held) return `${status}, held`
  return status === 'candidate' && passed.includes('replay') ? 'candidate, canary' : status
}

export function gateName(gate: (typeof GATES)[number]): string {
  return `gate ${GATES.indexOf(gate) + 1} (${gate})`
}

export function entryText(entry: Logged): string {
  const reason = 'reason' in entry && entry.reason ? `: ${entry.reason}` : ''
  switch (entry.type) {
    case 'outcome':
      return `${entry.outcome}${reason}`
    case 'mark':
      return `marked ${entry.outcome}${reason}`
    case 'receipt':
      return `passed ${gateName(entry.gate)}${reason}`
    case 'hold':
      return `held${entry.gate ? ` at ${gateName(entry.gate)}` : ''}${reason}`
    case 'supersede':
      return `superseded${entry.by ? ` by ${entry.by}` : ''}${reason}`
    default:
      return `${{ relearn: 'learned again', reject: 'rejected', forget: 'forgotten' }[entry.type]}${reason}`
  }
}

export function rangeText({ from, until }: RecordSummary): string {
  return [from && `from ${from.tag}`, until && `before ${until.tag}`].filter(Boolean).join(', ') || 'all'
}

export function trustText({ trust: { level, score, counts } }: RecordSummary): string {
  const counted = Object.entries(counts).map(([outcome, count]) => `${count} ${outcome}`)
  return `${level} (${score}): ${counted.join(', ')}`
}
