import type { Secret } from '../../secrets/secrets.ts'
import type { ButtonOptions } from './options.ts'

export interface Keyboard {
  down(key: string): Promise<void>
  up(key: string): Promise<void>
  press(key: string, options?: { delay?: number }): Promise<void>
  type(text: string | Secret, options?: { delay?: number }): Promise<void>
  /** Enters text with no key events. */
  insertText(text: string | Secret): Promise<void>
}

/** Positions are CSS pixels from the viewport's top left corner. */
export interface Mouse {
  click(x: number, y: number, options?: ButtonOptions): Promise<void>
  dblclick(x: number, y: number, options?: Omit<ButtonOptions, 'clickCount'>): Promise<void>
  down(options?: Omit<ButtonOptions, 'delay'>): Promise<void>
  up(options?: Omit<ButtonOptions, 'delay'>): Promise<void>
  move(x: number, y: number, options?: { steps?: number }): Promise<void>
  wheel(deltaX: number, deltaY: number): Promise<void>
}

export interface Touchscreen {
  tap(x: number, y: number): Promise<void>
}

type Time = number | string | Date

/** The time as the pages of one context see it. A span is milliseconds or `mm:ss`. */
export interface Clock {
  install(options?: { time?: Time }): Promise<void>
  setFixedTime(time: Time): Promise<void>
  setSystemTime(time: Time): Promise<void>
  /** Jumps ahead, firing each due timer once at most. */
  fastForward(span: number | string): Promise<void>
  /** Advances, firing every timer on the way. */
  runFor(span: number | string): Promise<void>
  pauseAt(time: Time): Promise<void>
  resume(): Promise<void>
}
