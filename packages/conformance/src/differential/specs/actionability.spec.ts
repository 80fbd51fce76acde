import { expect, test } from '@playwright/test'
import { BRIEFLY, ONE_TRY, TIMED_OUT } from './support.ts'

const button = (attributes = ''): string =>
  `<button onclick="document.title += 'hit'" ${attributes}>Go</button>`
const COVER = '<div style="position: fixed; inset: 0"></div>'
const later = (code: string): string =>
  `<script>setTimeout(() => { const $ = (css) => document.querySelector(css); ${code} }, 150)</script>`

test('click waits for the element to be added', async ({ page }) => {
  await page.setContent(
    `<template>${button()}</template>${later("document.body.append($('template').content)")}`,
  )
  await page.locator('button').click()
  await expect(page).toHaveTitle('hit')
})

test('click waits for the element to be shown', async ({ page }) => {
  await page.setContent(button('hidden') + later("$('button').hidden = false"))
  await page.locator('button').click()
  await expect(page).toHaveTitle('hit')
})

test('click waits for the element to be enabled', async ({ page }) => {
  await page.setContent(button('disabled') + later("$('button').disabled = false"))
  await page.locator('button').click()
  await expect(page).toHaveTitle('hit')
})

test('click waits for a cover to go', async ({ page }) => {
  await page.setContent(button() + COVER + later("$('div').remove()"))
  await page.locator('button').click()
  await expect(page).toHaveTitle('hit')
})

test('click follows an element that is replaced', async ({ page }) => {
  await page.setContent(
    `<button disabled>Go</button><template>${button()}</template>${later("$('button').replaceWith($('template').content)")}`,
  )
  await page.locator('button').click()
  await expect(page).toHaveTitle('hit')
})

test('click scrolls to the element', async ({ page }) => {
  await page.setContent(button('style="margin-top: 3000px"'))
  await page.locator('button').click()
  await expect(page).toHaveTitle('hit')
})

test('click gives up on a missing element', async ({ page }) => {
  await page.setContent(button())
  await expect(page.locator('a').click(BRIEFLY)).rejects.toThrow(TIMED_OUT)
})

test('click gives up on a hidden element', async ({ page }) => {
  await page.setContent(button('style="visibility: hidden"'))
  await expect(page.locator('button').click(BRIEFLY)).rejects.toThrow(TIMED_OUT)
})

test('click gives up inside a disabled fieldset', async ({ page }) => {
  await page.setContent(`<fieldset disabled>${button()}</fieldset>`)
  await expect(page.locator('button').click(BRIEFLY)).rejects.toThrow(TIMED_OUT)
})

test('click gives up on aria-disabled', async ({ page }) => {
  await page.setContent(button('aria-disabled="true"'))
  await expect(page.locator('button').click(BRIEFLY)).rejects.toThrow(TIMED_OUT)
  await expect(page).toHaveTitle('')
})

test('click gives up on a covered element', async ({ page }) => {
  await page.setContent(button() + COVER)
  await expect(page.locator('button').click(BRIEFLY)).rejects.toThrow(TIMED_OUT)
})

test('click gives up on an element that keeps moving', async ({ page }) => {
  await page.setContent(
    `<style>@keyframes slide { to { margin-left: 900px } }</style>${button('style="animation: slide 9s linear infinite"')}`,
  )
  await expect(page.locator('button').click(BRIEFLY)).rejects.toThrow(TIMED_OUT)
})

test('a transparent element can be clicked', async ({ page }) => {
  await page.setContent(button('style="opacity: 0"'))
  await page.locator('button').click()
  await expect(page).toHaveTitle('hit')
})

test('a forced click lands on the cover', async ({ page }) => {
  await page.setContent(
    `${button()}<div style="position: fixed; inset: 0" onclick="document.title = 'cover'"></div>`,
  )
  await page.locator('button').click({ force: true })
  await expect(page).toHaveTitle('cover')
})

test('a trial click sends nothing', async ({ page }) => {
  await page.setContent(button())
  await page.locator('button').click({ trial: true })
  await expect(page).toHaveTitle('')
})

test('dispatchEvent needs no visible element', async ({ page }) => {
  await page.setContent(button('hidden'))
  await page.locator('button').dispatchEvent('click')
  await expect(page).toHaveTitle('hit')
})

test('fill gives up on a read-only field', async ({ page }) => {
  await page.setContent(`<input readonly>`)
  await expect(page.locator('input').fill('x', ONE_TRY)).rejects.toThrow(TIMED_OUT)
})

test('setDefaultTimeout bounds an action', async ({ page }) => {
  await page.setContent(button('disabled'))
  page.setDefaultTimeout(BRIEFLY.timeout)
  await expect(page.locator('button').click()).rejects.toThrow(TIMED_OUT)
})

test('waitFor sees an element go', async ({ page }) => {
  await page.setContent(button() + later("$('button').remove()"))
  await page.locator('button').waitFor({ state: 'detached' })
  expect(await page.locator('button').count()).toBe(0)
})

test('waitFor wants a visible element unless told otherwise', async ({ page }) => {
  await page.setContent(button('hidden'))
  await page.locator('button').waitFor({ state: 'attached' })
  await expect(page.locator('button').waitFor(BRIEFLY)).rejects.toThrow(TIMED_OUT)
})

test('a locator handler clears a cover', async ({ page }) => {
  await page.setContent(
    `${button()}<div style="position: fixed; inset: 0" onclick="this.remove()">Offer</div>`,
  )
  await page.addLocatorHandler(page.getByText('Offer'), (offer) => offer.click())
  await page.locator('button').click()
  await expect(page).toHaveTitle('hit')
})
