/** Colours, type and the small parts that every section uses. */
export const BASE: string = `:root {
  --page: #f6f7f9; --card: #fff; --sunken: #f3f5f8; --line: #dfe3e9;
  --text: #1a1f29; --muted: #586274; --link: #1f56c9; --quote: #ffe89a;
  --good: #146c3a; --good-fill: #e1f5e8; --good-bar: #2fa463;
  --bad: #b3212e; --bad-fill: #fdecec; --bad-bar: #e0434f;
  --doubt: #7d5200; --doubt-fill: #fff4d6; --doubt-bar: #e5a620;
  --idle: #586274; --idle-fill: #ebeef2; --idle-bar: #b4bcc9;
  --string: #0a6158; --keyword: #7a35b8;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, 'Liberation Mono', monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0e1116; --card: #161b22; --sunken: #10141a; --line: #2b323d;
    --text: #e4e8ee; --muted: #9aa5b5; --link: #84b1ff; --quote: #5c4a0e;
    --good: #63d28f; --good-fill: #12301f;
    --bad: #ff949a; --bad-fill: #34181c;
    --doubt: #eec25e; --doubt-fill: #2e250e;
    --idle: #9aa5b5; --idle-fill: #242a34; --idle-bar: #4d5666;
    --string: #7fd6c8; --keyword: #cfa8ff;
  }
}
.good { --tone: var(--good); --fill: var(--good-fill); --bar: var(--good-bar) }
.bad { --tone: var(--bad); --fill: var(--bad-fill); --bar: var(--bad-bar) }
.doubt { --tone: var(--doubt); --fill: var(--doubt-fill); --bar: var(--doubt-bar) }
.idle { --tone: var(--idle); --fill: var(--idle-fill); --bar: var(--idle-bar) }

* { box-sizing: border-box; margin: 0 }
[hidden] { display: none !important }
body {
  max-width: 78rem; margin: 0 auto; padding: 1.25rem 1.5rem 2rem; background: var(--page); color: var(--text);
  font: 0.9rem/1.5 system-ui, -apple-system, 'Segoe UI', sans-serif; overflow-wrap: anywhere;
}
a { color: var(--link); text-underline-offset: 0.15em }
b { font-weight: 600 }
:focus-visible { outline: 2px solid var(--link); outline-offset: -2px; border-radius: 6px }
code, pre, .log td { font: 0.8rem/1.55 var(--mono) }
pre { padding: 0.75rem 1rem; border-radius: 8px; background: var(--sunken); white-space: pre-wrap; tab-size: 2 }
mark { border-radius: 3px; background: var(--quote); color: inherit; box-shadow: 0 0 0 1px var(--quote) }
rect { fill: var(--bar) }
h2 { font-size: 1.05rem; letter-spacing: -0.01em }
h3 { font-size: 0.9rem; font-weight: 600 }
table { width: 100%; border-collapse: collapse }
th { text-align: left }
thead th { color: var(--muted); font-size: 0.75rem; font-weight: 400 }

.stack, .body, main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.7rem; align-content: start }
.stack:empty { display: none }
.grow { flex: 1; min-width: 0 }
.muted, .time, .hint, dt, figcaption { color: var(--muted); font-weight: 400 }
.small, .time, .hint, figcaption { font-size: 0.8rem }
.time { font-variant-numeric: tabular-nums; white-space: nowrap }
.hint { display: block }
.card { overflow: clip; border: 1px solid var(--line); border-radius: 12px; background: var(--card) }
.badge, .tag { display: inline-block; padding: 0.05rem 0.55rem; border-radius: 1rem; font-size: 0.75rem }
.badge { background: var(--fill); color: var(--tone); font-weight: 600; text-align: center; white-space: nowrap }
.tag { box-shadow: inset 0 0 0 1px var(--line); color: var(--muted) }
.mark { flex: none; width: 1rem; color: var(--tone); font-weight: 700; text-align: center }
.command, .facts { color: var(--muted); font-size: 0.8rem }
.command code {
  padding: 0.15rem 0.45rem; border: 1px solid var(--line); border-radius: 6px; background: var(--sunken);
  color: var(--text); line-height: 2; -webkit-user-select: all; user-select: all; box-decoration-break: clone;
}
.notice { padding: 0.7rem 1.1rem; border-radius: 10px; background: var(--doubt-fill); box-shadow: inset 3px 0 var(--doubt-bar) }
.notice h2 { color: var(--doubt); font-size: 0.9rem }
.notice ul { padding-left: 1.1rem }
.severe { background: var(--bad-fill); box-shadow: inset 3px 0 var(--bad-bar) }
.severe h2, .severe > b { color: var(--bad) }

summary { cursor: pointer; list-style: none }
summary::-webkit-details-marker { display: none }
summary::before, a.row::before {
  content: ''; display: inline-block; flex: none; width: 0.4rem; height: 0.4rem; border: solid var(--muted);
  border-width: 0 1.5px 1.5px 0; transform: translateY(-0.1rem) rotate(-45deg);
}
[open] > summary::before { transform: translateY(-0.2rem) rotate(45deg) }
.fold > summary { padding: 0.15rem 0.2rem }
.fold > summary::before { margin-right: 0.6rem }
.fold > summary > b, .absent > b { margin-right: 0.3rem }
.fold > .stack { margin: 0.4rem 0 0.25rem 1.2rem }
@media (max-width: 40rem) {
  body { padding: 0.75rem 0.6rem }
  .fold > .stack { margin-left: 0 }
  .command code { display: block; line-height: 1.55 }
}
`
