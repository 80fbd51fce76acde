import {
  actUsesOf,
  type AttemptResult,
  failuresOf,
  type HostCheckResult,
  isImagePath,
  plural,
  savedFilesOf,
} from '@proofrun/results'
import type { VNode } from 'preact'
import type { Source } from '../source.ts'
import { ActView } from './act.tsx'
import { Comparison } from './comparison.tsx'
import { EvaluationView } from './evaluation.tsx'
import { FailureView } from './failure.tsx'
import { FileLink, Picture } from './files.tsx'
import { Logs } from './logs.tsx'
import { Badge, Fold } from './parts.tsx'
import { Recordings } from './recordings.tsx'
import { Steps } from './steps.tsx'

interface Props {
  attempt: AttemptResult
  /** Without one, steps and logs are left out. */
  source: Source | undefined
  /** The command that makes this attempt's screenshots the baselines. */
  accept?: string
}

export function AttemptView({ attempt, source, accept }: Props): VNode {
  const { skipReason, expectedFailure, annotations, screenshots, evaluations, hostChecks, leftovers } =
    attempt
  const saved = savedFilesOf(attempt)
  const images = saved.filter(({ path }) => isImagePath(path))
  const files = saved.filter(({ path }) => !isImagePath(path))
  const failures = failuresOf(attempt)
  const hasMedia = images.length > 0 || Boolean(attempt.recordings?.length || attempt.evidenceStatus?.gaps)
  // An AI step, a verdict or a changed picture says more than the steps that led to it.
  const stepsLast = Boolean(
    evaluations ?? attempt.acts ?? screenshots?.some(({ status }) => status !== 'matched'),
  )
  const steps = source && attempt.steps.length > 0 && <Steps attempt={attempt} />
  return (
    <>
      {skipReason && <p>Skipped: {skipReason}</p>}
      {expectedFailure && <p class="notice">This test failed as expected (test.fail).</p>}
      {annotations?.map(({ type, description }) => (
        <p>
          <b>{type}</b> {description}
        </p>
      ))}
      {(failures.length > 0 || (steps && !stepsLast) || hasMedia) && (
        <div class="beside">
          <div class="stack">
            {failures.map((failure) => (
              <FailureView failure={failure} />
            ))}
            {!stepsLast && steps}
          </div>
          {hasMedia && (
            <div class="stack">
              {images.map(({ label, path }) => (
                <Picture path={path} label={label} />
              ))}
              <Recordings attempt={attempt} />
            </div>
          )}
        </div>
      )}
      {leftovers && (
        <p class="notice severe">
          <b>Not cleaned up:</b> {leftovers.map(({ label }) => label).join(', ')}
        </p>
      )}
      {screenshots?.map((screenshot) => (
        <Comparison screenshot={screenshot} accept={accept} />
      ))}
      {actUsesOf(attempt).map((use) => (
        <ActView use={use} />
      ))}
      {evaluations?.map((evaluation) => (
        <EvaluationView evaluation={evaluation} attempt={attempt} source={source} />
      ))}
      {stepsLast && steps}
      {hostChecks && <HostChecks checks={hostChecks} />}
      {attempt.stoppedRequests && <StoppedRequests requests={attempt.stoppedRequests} />}
      {source && <Logs attempt={attempt} source={source} />}
      {files.length > 0 && (
        <Fold title="Attachments" note={files.length} open>
          {files.map(({ label, path }) => (
            <p>
              <FileLink path={path}>{label}</FileLink>
            </p>
          ))}
        </Fold>
      )}
    </>
  )
}

function StoppedRequests({ requests }: { requests: NonNullable<AttemptResult['stoppedRequests']> }): VNode {
  return (
    <Fold
      title="Stopped by the write gate"
      note={plural(requests.length, 'request')}
      open={requests.some(({ ownSite }) => ownSite)}
    >
      {requests.map(({ method, url, ownSite }) => (
        <p>
          <code>{`${method} ${url}`}</code> {!ownSite && <span class="muted">another site</span>}
        </p>
      ))}
    </Fold>
  )
}

function HostChecks({ checks }: { checks: HostCheckResult[] }): VNode {
  const passed = checks.filter(({ status }) => status === 'passed').length
  return (
    <Fold title="Host checks" note={`${passed} of ${checks.length} passed`} open={passed < checks.length}>
      {checks.map(({ id, status, message }) => (
        <p>
          <Badge status={status} /> <code>{id}</code> <span class="muted">{message}</span>
        </p>
      ))}
    </Fold>
  )
}
