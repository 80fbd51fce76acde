import type { Size } from '@proofrun/core'

/** Eight bits each of red, green and blue, and with four channels of alpha. */
export interface Pixels extends Size {
  data: Uint8Array
  channels: number
}

/** The rows from `top` up to, and without, `bottom`. */
export interface Band {
  top: number
  bottom: number
}

/** The first `width` pixels of a row. */
export function rowOf({ data, channels, width: whole }: Pixels, y: number, width: number): Uint8Array {
  return data.subarray(y * whole * channels, (y * whole + width) * channels)
}

/** The left part of some rows with four channels, as pixelmatch takes them. */
export function rgbaOf(pixels: Pixels, width: number, { top, bottom }: Band): Uint8Array {
  const rgba = new Uint8Array(width * (bottom - top) * 4)
  const target = new DataView(rgba.buffer)
  for (let y = top; y < bottom; y++) {
    const row = rowOf(pixels, y, width)
    const start = (y - top) * width * 4
    if (pixels.channels === 4) {
      rgba.set(row, start)
      continue
    }
    // A word at a time is several times faster than bytes. The last pixel has no fourth byte to read.
    const source = new DataView(row.buffer, row.byteOffset, row.length)
    for (let x = 0; x < width - 1; x++)
      target.setInt32(start + x * 4, source.getInt32(x * 3, true) | 0xff_00_00_00, true)
    rgba.set([...row.subarray(-3), 255], start + (width - 1) * 4)
  }
  return rgba
}
