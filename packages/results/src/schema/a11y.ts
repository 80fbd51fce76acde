import { z } from 'zod'

const findingSchema = z.object({
  /** The id of axe-core's rule. */
  id: z.string(),
  /** `minor`, `moderate`, `serious` or `critical`. */
  impact: z.string().optional(),
  help: z.string(),
  helpUrl: z.string(),
  /** How many elements it concerns. `nodes` holds the first of them. */
  count: z.number(),
  nodes: z.array(z.object({ target: z.string(), html: z.string(), summary: z.string().optional() })),
})
export type A11yFinding = z.infer<typeof findingSchema>

/** What axe-core found on a test's final page. */
export const a11yScanSchema = z.object({
  schemaVersion: z.literal(1),
  /** Its name and version. */
  engine: z.string(),
  url: z.string(),
  /** The gravest first. */
  violations: z.array(findingSchema),
  /** Rules that the engine could not decide, and a person has to. */
  incomplete: z.array(findingSchema),
  /** How many rules held. */
  passes: z.number(),
  /** How many frames the page has. What is inside them is not scanned. */
  unscannedFrames: z.number(),
})
export type A11yScan = z.infer<typeof a11yScanSchema>
