/** The verdict, the overview and the filters. */
export const SUMMARY: string = `main { gap: 1rem; margin: 1rem 0 2rem }
.brand { margin-right: 0.5rem; color: var(--text); font-size: 1rem; letter-spacing: -0.01em }
.verdict { display: flex; flex-wrap: wrap; gap: 1rem; align-items: center; padding: 1.25rem; background: var(--fill) }
.verdict > .mark { width: 3rem; border-radius: 50%; background: var(--tone); color: var(--card); font-size: 1.4rem; line-height: 3rem }
.verdict.doubt > .mark { background: var(--doubt) }
.verdict > .grow { flex: 1 1 14rem }
.verdict h1 { color: var(--tone); font-size: 1.65rem; line-height: 1.2; letter-spacing: -0.02em }
.verdict p { font-size: 1rem }
.verdict .totals { flex: 0 1 28rem }
.verdict .counts b { font-size: 1.5rem }
.totals svg { display: block; margin-top: 0.2rem; border-radius: 4px }
.counts { display: flex; flex-wrap: wrap; gap: 0 1.25rem; padding: 0; list-style: none }
.counts b { color: var(--tone); font-variant-numeric: tabular-nums }
dl { display: flex; flex-wrap: wrap; gap: 0.5rem 2rem; padding: 0.8rem 1.25rem; font-size: 0.85rem }
dt { font-size: 0.75rem }

.overview { display: flex; flex-wrap: wrap; gap: 1rem }
.overview:empty { display: none }
.panel { flex: 2 1 20rem; padding: 0.9rem 1.25rem }
.panel:first-child { flex-grow: 9 }
.panel h2 { margin-bottom: 0.3rem; font-size: 0.9rem }
.causes { padding: 0; list-style: none }
.causes li { display: flex; gap: 0.5rem; padding: 0.2rem 0 }
.causes a { font-weight: 500 }
.grid th, .grid td { padding: 0.35rem 1rem 0.45rem 0 }
.grid td { width: 70%; padding-right: 0; font-size: 0.8rem }
.grid tbody tr { border-top: 1px solid var(--line) }
.grid tbody th { font-weight: 500 }
.grid svg { height: 4px }

.filters {
  position: sticky; top: 0; z-index: 2; display: flex; flex-wrap: wrap; gap: 0.5rem; align-items: center;
  margin-bottom: -0.75rem; padding: 0.6rem 0; background: var(--page);
}
.filters > input, .filters select, .choices {
  min-height: 2.25rem; border: 1px solid var(--line); border-radius: 8px; background: var(--card); color: inherit; font: inherit;
}
.filters > input, .filters select { max-width: 100%; padding: 0 0.7rem }
.filters > input { flex: 1 1 14rem }
.filters > input::placeholder { color: var(--muted) }
.filters output:empty { position: absolute }
.choices { display: flex; flex-wrap: wrap; padding: 2px }
.choices label { position: relative; padding: 0.27rem 0.7rem; border-radius: 6px }
.choices input { position: absolute; inset: 0; width: 100%; height: 100%; opacity: 0; cursor: pointer }
.choices label:has(:checked) { background: var(--text); color: var(--card) }
.choices label:has(:focus-visible) { outline: 2px solid var(--link); outline-offset: 1px }
@media (forced-colors: active) { .choices label:has(:checked) { text-decoration: underline } }
@media (max-width: 40rem) {
  .verdict, .panel, dl { padding-inline: 0.9rem }
  dl { column-gap: 1.25rem }
  .filters { position: static }
  .choices label { padding-inline: 0.45rem; font-size: 0.8rem; line-height: 1.7 }
}
`
