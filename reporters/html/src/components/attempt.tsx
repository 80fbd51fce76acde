import {
  type AttemptResult,
  failuresOf,
  type HostCheckResult,
  isImagePath,
  plural,
  savedFilesOf,
  type ScreenshotResult,
} from '@proofrun/results'
import type { VNode } from 'preact'
import type { Source } from '../source.ts'
import { EvaluationView } from './evaluation.tsx'
import { FailureView } from './failure.tsx'
import { Logs } from './logs.tsx'
import { Badge, FileLink, Fold, Picture } from './parts.tsx'
import { Steps } from './steps.tsx'

interface Props {
  attempt: AttemptResult
  /** Without one, steps and logs are left out. */
  source: Source | undefined
}

export function AttemptView({ attempt, source }: Props): VNode {
  const { skipReason, expectedFailure, annotations, screenshots, evaluations, hostChecks } = attempt
  const saved = savedFilesOf(attempt)
  const images = saved.filter(({ path }) => isImagePath(path))
  const files = saved.filter(({ path }) => !isImagePath(path))
  return (
    <>
      {skipReason && <p>Skipped: {skipReason}</p>}
      {expectedFailure && <p class="notice">This test failed as expected (test.fail).</p>}
      {annotations?.map(({ type, description }) => (
        <p>
          <b>{type}</b> {description}
        </p>
      ))}
      {failuresOf(attempt).map((failure) => (
        <FailureView failure={failure} />
      ))}
      {screenshots?.map((screenshot) => (
        <Comparison screenshot={screenshot} />
      ))}
      {evaluations?.map((evaluation) => (
        <EvaluationView evaluation={evaluation} attempt={attempt} source={source} />
      ))}
      <div class="beside">
        {source && <Steps attempt={attempt} />}
        {images.length > 0 && (
          <div class="stack">
            {images.map(({ label, path }) => (
              <Picture path={path} label={label} />
            ))}
          </div>
        )}
      </div>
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

function Comparison({ screenshot }: { screenshot: ScreenshotResult }): VNode {
  const { name, status, baseline, expected, actual, diff, diffPixels } = screenshot
  const note = (
    <>
      <Badge status={status} /> {diffPixels ? plural(diffPixels, 'differing pixel') : ''}
    </>
  )
  return (
    <Fold title={`Screenshot ${name}`} note={note} open={status !== 'matched'}>
      <div class="pictures">
        <Picture path={expected} label="Expected" />
        <Picture path={actual} label="Actual" />
        <Picture path={diff} label="Difference" />
      </div>
      <p class="muted">
        Baseline: <code>{baseline}</code>
      </p>
    </Fold>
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
