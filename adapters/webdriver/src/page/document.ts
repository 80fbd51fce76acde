import { readFile } from 'node:fs/promises'
import type { PageCommands } from '@proofrun/core'
import { usageError } from '@proofrun/results'
import { Fault } from '../fault.ts'
import { evaluate, waitForFunctionIn } from './evaluate.ts'
import type { Tab } from './tab.ts'

type Commands = Pick<
  PageCommands,
  'title' | 'content' | 'evaluate' | 'waitForFunction' | 'addScriptTag' | 'addStyleTag'
>
type Tag = Parameters<PageCommands['addScriptTag']>[0]

/** Runs in the page. */
function markup(): string {
  const { doctype, documentElement } = document
  return (doctype ? new XMLSerializer().serializeToString(doctype) : '') + (documentElement?.outerHTML ?? '')
}

/** Runs in the page. */
function append({ isScript, url, content, type }: Tag & { isScript: boolean }): Promise<void> | undefined {
  const element = document.createElement(isScript ? 'script' : url ? 'link' : 'style')
  if (type) element.setAttribute('type', type)
  if (url) Object.assign(element, isScript ? { src: url } : { rel: 'stylesheet', href: url })
  else element.textContent = content!
  document.head.append(element)
  if (!url) return undefined
  return new Promise((resolve, reject) => {
    element.addEventListener('load', () => resolve())
    element.addEventListener('error', () => reject(new Error(`Could not load ${url}`)))
  })
}

export function documentOf({ main }: Tab): Commands {
  /** These have no effect, so one that a navigation cut off can ask the next document. */
  const read = (fn: () => string): Promise<string> =>
    main
      .call<string>(String(fn))
      .catch((error: unknown) =>
        error instanceof Fault && error.kind === 'navigated'
          ? main.call<string>(String(fn))
          : Promise.reject(error),
      )
  const add = async ({ path, ...tag }: Tag, isScript: boolean): Promise<void> => {
    const content = path === undefined ? tag.content : await readFile(path, 'utf8')
    if (content === undefined && !tag.url) throw usageError('A tag needs a url, a path or content.')
    await evaluate(main, append, { ...tag, content, isScript })
  }
  return {
    title: () => read(() => document.title),
    content: () => read(markup),
    evaluate: (fn, arg) => evaluate(main, fn, arg),
    waitForFunction: waitForFunctionIn(main),
    addScriptTag: (tag) => add(tag, true),
    addStyleTag: (tag) => add(tag, false),
  }
}
