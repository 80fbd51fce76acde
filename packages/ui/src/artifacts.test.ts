import { expect, test } from 'vitest'
import { artifactResponse } from './artifacts.ts'

const CONTENT = Buffer.from('0123456789')

test.each([
  ['bytes=2-4', 206, '234', 'bytes 2-4/10'],
  ['bytes=7-', 206, '789', 'bytes 7-9/10'],
  ['bytes=-2', 206, '89', 'bytes 8-9/10'],
  ['bytes=8-99', 206, '89', 'bytes 8-9/10'],
  ['bytes=10-', 416, '', 'bytes */10'],
  ['bytes=0-1,4-5', 200, '0123456789', null],
])('the range %s', async (range, ...expected) => {
  const answer = artifactResponse('a.mp4', CONTENT, range)
  expect([answer.status, await answer.text(), answer.headers.get('content-range')]).toEqual(expected)
})

test.each(['html', 'svg', 'xhtml', 'xml', 'js', 'pdf', 'constructor'])(
  'a .%s file is never active',
  (type) => {
    const { headers } = artifactResponse(`a.${type}`, CONTENT)
    expect(headers.get('content-type')).toMatch(/^text\/plain|^application\/octet-stream/)
    expect(headers.get('content-security-policy')).toContain('sandbox')
  },
)
