import type { Locator } from './locator.ts'

export interface Size {
  width: number
  height: number
}

export interface Point {
  x: number
  y: number
}

export type Box = Point & Size

/** A string matches a part of the text, in any letter case, unless `exact` is set. */
export type TextMatch = string | RegExp
/** A glob, relative to `baseURL`, a regular expression or a test. */
export type UrlMatch = string | RegExp | ((url: URL) => boolean)

export interface Waiting {
  /** Milliseconds. 0 is no limit. */
  timeout?: number
  signal?: AbortSignal
}

export interface Forcing extends Waiting {
  /** Acts without waiting until the element is actionable. */
  force?: boolean
  noWaitAfter?: boolean
}

export interface Pointing extends Forcing {
  /** From the element's top left corner. */
  position?: Point
  modifiers?: ('Alt' | 'Control' | 'ControlOrMeta' | 'Meta' | 'Shift')[]
  scroll?: 'auto' | 'none'
  /** Waits until the element is actionable, and does nothing. */
  trial?: boolean
}

export interface ButtonOptions {
  button?: 'left' | 'right' | 'middle'
  clickCount?: number
  /** Milliseconds between press and release. */
  delay?: number
}

export interface Clicking extends Pointing, ButtonOptions {
  steps?: number
}

export interface Typing extends Waiting {
  /** Milliseconds between keys. */
  delay?: number
  noWaitAfter?: boolean
}

export interface Dragging extends Forcing {
  sourcePosition?: Point
  targetPosition?: Point
  steps?: number
  trial?: boolean
}

/** The way that the finger moves: `up` brings in what is below. */
export type SwipeDirection = 'up' | 'down' | 'left' | 'right'

export interface Swiping extends Waiting {
  /** How much of the width or height the finger crosses, above 0 and up to 1. The default is 0.6. */
  distance?: number
  /** Milliseconds that the finger takes. The default is 300. */
  duration?: number
}

export type LoadState = 'load' | 'domcontentloaded' | 'networkidle'

export interface Navigating extends Waiting {
  waitUntil?: LoadState | 'commit'
}

export interface ScreenshotOptions extends Waiting {
  animations?: 'disabled' | 'allow'
  caret?: 'hide' | 'initial'
  /** For a page only. */
  clip?: Box
  /** For a page only. */
  fullPage?: boolean
  /** Elements to cover with a box. */
  mask?: Locator[]
  maskColor?: string
  omitBackground?: boolean
  /** Also writes the image to this file. */
  path?: string
  quality?: number
  scale?: 'css' | 'device'
  /** CSS that applies while the picture is taken. */
  style?: string
  type?: 'png' | 'jpeg'
}

export interface FilePayload {
  name: string
  mimeType: string
  buffer: Buffer
}

export type Files = string | FilePayload | readonly string[] | readonly FilePayload[]

/** A DOM element, in a project whose types include the DOM. */
export type DomElement = typeof globalThis extends {
  HTMLElement: { prototype: infer Html }
  SVGElement: { prototype: infer Svg }
}
  ? Html | Svg
  : unknown

/** Runs in the page, so it sees none of the test's variables. Pass them as the argument. */
export type PageFunction<Arg, Value> = string | ((arg: Arg) => Value | Promise<Value>)
export type ElementFunction<On, Arg, Value> = string | ((on: On, arg: Arg) => Value | Promise<Value>)
