import { createHash } from 'node:crypto'
import { gzipSync } from 'node:zlib'

/** An archive with no files in it. The registry stores it and never looks inside. */
export const TARBALL = gzipSync(Buffer.alloc(1024))

/**
 * What `npm publish` sends, as the body of `PUT /<name>`.
 * @param {{ name: string, version: string, [field: string]: unknown }} manifest
 */
export function publication(manifest) {
  const { name, version, readme } = manifest
  const file = `${name}-${version}.tgz`
  const dist = {
    shasum: createHash('sha1').update(TARBALL).digest('hex'),
    tarball: `http://127.0.0.1:4330/${name}/-/${file}`,
  }
  return {
    name,
    readme,
    'dist-tags': { latest: version },
    versions: { [version]: { ...manifest, dist } },
    _attachments: { [file]: { data: TARBALL.toString('base64'), length: TARBALL.length } },
  }
}
