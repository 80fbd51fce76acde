import { readArtifact, type Turn } from '@proofrun/results'
import { z } from 'zod'

const askedSchema = z.looseObject({
  instruction: z.string(),
  url: z.string(),
  tree: z.string(),
  history: z.unknown(),
})
export type Asked = z.infer<typeof askedSchema>

/** The request that a turn answered, less its brief. Undefined when it was not kept or is gone. */
export function readAsked(dir: string, { asked }: Turn): Asked | undefined {
  try {
    return asked === undefined ? undefined : askedSchema.parse(JSON.parse(String(readArtifact(dir, asked))))
  } catch {
    return undefined
  }
}
