import { usageError } from '@proofrun/results'

/** Model APIs refuse or shrink a longer side, and some clients take no result over 1 MB. Base64 adds a third. */
const SIDE_LIMIT = 1568
const BYTE_LIMIT = 700_000

export interface Picture {
  /** Base64. */
  data: string
  mimeType: string
  /** How it differs from the file. */
  note?: string
}

/**
 * An image that every client takes. One that does already keeps its bytes. A tall one comes in tiles from top to bottom,
 * because its text would be too small to read if it were scaled down whole.
 */
export async function pictureOf(bytes: Uint8Array, { tile = 0, whole = false } = {}): Promise<Picture> {
  const { default: sharp } = await import('sharp')
  const { width, height, format } = await sharp(bytes).metadata()
  const tileHeight = whole ? height : Math.max(SIDE_LIMIT, width)
  const tiles = Math.ceil(height / tileHeight)
  if (tile >= tiles) throw usageError(`This image has no tile ${tile}: it has ${tiles}, numbered from 0.`)
  const fits = Math.max(width, height) <= SIDE_LIMIT && bytes.length <= BYTE_LIMIT
  if (fits && ['png', 'jpeg'].includes(format))
    return { data: Buffer.from(bytes).toString('base64'), mimeType: `image/${format}` }

  const top = tile * tileHeight
  const region = { left: 0, top, width, height: Math.min(tileHeight, height - top) }
  for (let side = SIDE_LIMIT; ; side = Math.floor(side * 0.7)) {
    const { data, info } = await sharp(bytes)
      .extract(region)
      .resize(side, side, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: 'white' })
      .jpeg({ quality: 85 })
      .toBuffer({ resolveWithObject: true })
    if (data.length > BYTE_LIMIT) continue
    const which =
      tiles > 1 ? `Tile ${tile} of its tiles 0 to ${tiles - 1}, from the top, is shown` : 'It is shown'
    const others = tiles > 1 ? ' Ask for another with "tile".' : ''
    const note = `The image is ${width}×${height}. ${which} as a JPEG of ${info.width}×${info.height}.${others}`
    return { data: data.toString('base64'), mimeType: 'image/jpeg', note }
  }
}
