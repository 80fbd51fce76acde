import type { BaseSequencer, TestSpecification, Vitest } from 'vitest/node'
import { isVitest4 } from './version.ts'

/** Vitest 4 announces every file, and takes its shard afterwards. */
export async function inShard(
  vitest: Vitest,
  specifications: readonly TestSpecification[],
): Promise<readonly TestSpecification[]> {
  if (!vitest.config.shard || !isVitest4(vitest)) return specifications
  return new vitest.config.sequence.sequencer(vitest).shard([...specifications])
}

/** Vitest 5 announces only its shard, and shows every file to the sequencer alone. Gives the way to read them. */
export function watchSharding({ config }: Vitest): () => TestSpecification[] | undefined {
  let all: TestSpecification[] | undefined
  if (config.shard) {
    const Sequencer = config.sequence.sequencer as typeof BaseSequencer
    config.sequence.sequencer = class extends Sequencer {
      override shard(specifications: TestSpecification[]): Promise<TestSpecification[]> {
        all = [...specifications]
        return super.shard(specifications)
      }
    }
  }
  return () => all
}
