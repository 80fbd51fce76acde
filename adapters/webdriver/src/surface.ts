// What finding and acting need of a browser. WebDriver BiDi and classic WebDriver each provide it.

/** The key under which classic WebDriver gives an element's id. */
export const ELEMENT_KEY = 'element-6066-11e4-a52e-4f735466cecf'

/** One document. `source` is the text of a function, which runs in the page's own world and is given `arg`. */
export interface Frame {
  /** `arg` and the result travel as JSON. A promise is awaited. */
  call<Value>(source: string, arg?: unknown): Promise<Value>
  /** The frame inside the `<iframe>` that `source` returns, if it has one yet. */
  inner(source: string, arg?: unknown): Promise<Frame | undefined>
  /** Gives files of this machine to the `<input>` that `source` returns. */
  setFiles(source: string, arg: unknown, paths: string[]): Promise<void>
}

/** An input source of the WebDriver actions API. Points are in the top document's viewport. */
export interface InputSource {
  type: 'key' | 'pointer' | 'wheel'
  id: string
  parameters?: { pointerType: 'mouse' | 'touch' }
  actions: Record<string, unknown>[]
}

/** In CSS pixels, from the top document's origin. */
export interface Area {
  x: number
  y: number
  width: number
  height: number
}

/** One tab or window. */
export interface Surface {
  main: Frame
  perform(sources: InputSource[]): Promise<void>
  /** Resolves once a navigation that the last input began has committed or come to nothing. */
  afterInput(): Promise<void>
  /** A PNG of the viewport, or of an area. */
  capture(area?: Area): Promise<Buffer>
}
