import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'

export interface App {
  url: string
  stop: () => Promise<unknown>
}

/** A list that changes only once the API has answered. The query of its address goes into each call. */
const PAGE = `<!doctype html>
<html lang="en">
<title>Tasks</title>
<link rel="icon" href="data:,">
<h1>Loading</h1>
<main hidden>
  <form><label>Task <input name="task"></label> <button>Add</button></form>
  <ul></ul>
  <button id="save">Save</button>
  <button id="clear">Clear</button>
  <p role="status"></p>
</main>
<script>
  const $ = (selector) => document.querySelector(selector)
  const api = async (name) => (await fetch('/api/' + name + location.search)).json()
  api('load').then(() => {
    $('h1').textContent = 'Tasks'
    $('main').hidden = false
  })
  $('form').onsubmit = async (event) => {
    event.preventDefault()
    const textContent = $('input').value
    await api('add')
    $('ul').append(Object.assign(document.createElement('li'), { textContent }))
  }
  $('#save').onclick = async () => {
    await api('save')
    $('p').textContent = 'Saved ' + $('ul').children.length
  }
  $('#clear').onclick = async () => {
    await api('clear')
    $('ul').replaceChildren()
  }
</script>`

/** Serves from the benchmark's own process, which is outside the measured tree. */
export async function serveTasks(delayOf?: (url: string) => number): Promise<App> {
  const server = createServer(({ url = '' }, response) => {
    const answer = (): unknown => response.setHeader('content-type', 'application/json').end('{}')
    if (!url.startsWith('/api/')) response.setHeader('content-type', 'text/html; charset=utf-8').end(PAGE)
    else if (delayOf) setTimeout(answer, delayOf(url))
    else answer()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop: () => once(server.close(), 'close'),
  }
}
