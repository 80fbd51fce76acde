/** Markup whose accessibility tree is easy to get wrong. `/inner` is a page of its own. */
export const HARD_TREE = `<!doctype html><title>Hard cases</title>
<style>
  .star::before { content: '\\2605  ' } .alt::after { content: '>' / 'next' } .data::after { content: attr(data-n) ' left' }
  .gone::before { content: 'no'; display: none } .hand { cursor: pointer } .icon { width: 9px; height: 9px }
</style>
<header><nav aria-label="Main"><a href="/a?b#c">Cart</a> <a href="#top"><b>B</b> old</a> <a href="data:text/plain,x">C</a></nav></header>
<search><input type="search" placeholder="Find" value="fern"><input type="search" list="none"></search>
<table><caption>Stock</caption>
  <thead><tr><th>Plant</th><th>Count</th><th></th></tr></thead>
  <tbody><tr><th>Fern</th><td>3</td><td><button>Buy</button></td></tr>
  <tr><th scope="rowgroup">Moss</th><td><input aria-label="Count" value="4"></td><td><div>None</div></td></tr></tbody>
</table>
<table><tr><th>Alone</th></tr></table><table role="presentation"><tr><td>Layout</td></tr></table>
<h2>Plain <em>and</em> <span>mixed</span></h2><h3><a href="/x">Linked</a></h3><div role="HEADING" aria-level="4">Upper</div>
<button class="star">Like</button><button class="alt">Go</button><p class="data" data-n="2">Seeds: </p><p class="gone">Kept</p>
<button><div>Wrapped</div></button><button><img alt="Bin" class="icon"></button><a href="/y"><h4>Card</h4><p>About it</p></a>
<button aria-pressed="mixed" aria-expanded="true" disabled>States</button><div aria-disabled="true"><button>Inherited</button></div>
<div><div><div>Deep</div></div></div><div><span>One</span><span>Two</span></div><div></div><div title="Tip">Tip</div>
<div class="hand icon"></div><div class="hand"><svg class="icon"></svg></div><svg class="icon"></svg><img alt="" class="icon">
<div style="display: contents">Contents</div><div style="pointer-events: none"><div><p>Untouchable</p></div></div>
<p hidden>Hidden</p><p aria-hidden="true">Unspoken</p><p style="visibility: hidden">No <b style="visibility: visible">yes</b></p>
<details><summary>Shut</summary>Loose<p>Inside</p></details><details open><summary>Open</summary>Loose</details>
<form aria-label="Order"><fieldset><legend>Size</legend>
  <label><input type="radio" checked> Small</label><label for="n">Note</label><textarea id="n" placeholder="Any">Hi
there</textarea>
  <input type="checkbox" aria-labelledby="missing" title="Gift"><input type="number" placeholder="Amount" aria-invalid="true">
  <input type="file"><input type="submit"><input type="range" aria-label="Depth"><input type="password" aria-label="Word" value="hush">
  <label>Full <progress value="1" max="2"></progress></label>
  <select aria-label="Pot"><optgroup label="Clay" disabled><option>Red</option></optgroup><option label="Tin" selected>t</option></select>
</fieldset></form>
<ul aria-owns="owned"><li>First<br>line</li></ul><li id="owned">Owned</li><dl><dt>Term</dt><dd><mark>Meaning</mark></dd></dl>
<div role="dialog" aria-labelledby="t"><h2 id="t">Sure?</h2></div><figure><figcaption>Plate 1</figcaption></figure>
<div id="host"><i slot="a">Slotted</i>Unslotted</div>
<script>host.attachShadow({ mode: 'open' }).innerHTML = '<button><slot name="a"></slot></button><p>Shadow</p>'</script>
<iframe src="/inner"></iframe><iframe sandbox src="/inner"></iframe><iframe hidden src="/inner"></iframe><iframe></iframe>`
