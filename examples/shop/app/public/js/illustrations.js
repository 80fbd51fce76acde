import { html, Markup } from './html.js'

/** @param {number} angle */
function frond(angle) {
  const leaflets = [12, 11, 10, 8, 6, 4].map((size, index) => {
    const y = 68 - index * 9
    return `M100 ${y}q-${size} 0 -${size} -8q${size} 0 ${size} 8q0 -8 ${size} -8q0 8 -${size} 8`
  })
  return `<path transform="rotate(${angle} 100 92)" d="M100 92V18${leaflets.join('')}"
    fill="#4f8a55" stroke="#2f6140" stroke-width="1.2"/>`
}

/** @type {Record<string, [background: string, shapes: string]>} */
const drawings = {
  'watering-can': [
    '#e3ecdd',
    `<path d="M76 66c-36-8-36 42 0 42M82 58c0-32 42-32 42 0" fill="none" stroke="#93502a" stroke-width="6"/>
    <path d="m126 98 30-42 6 4-32 56z" fill="#b3663a"/><path d="m148 50 22 15 3-12-13-10z" fill="#d9a648"/>
    <path d="M76 56h54l4 68H72z" fill="#c87a48"/><path d="M75 66h56v5H75zm-2 44h60v5H73z" fill="#a95d32"/>`,
  ],
  trowel: [
    '#f3e9d6',
    `<g transform="rotate(35 100 72)"><rect x="92" y="12" width="16" height="46" rx="8" fill="#b4824c"/>
    <circle cx="100" cy="21" r="3" fill="#f3e9d6"/><path d="M81 74h38q2 38-19 58-21-20-19-58" fill="#9aa8ab"/>
    <path d="M100 74h19q2 38-19 58z" fill="#829296"/><path d="M94 54h12v9h-3v26h-6V63h-3z" fill="#556468"/></g>`,
  ],
  'terracotta-pot': [
    '#f6e3d8',
    `<path d="M100 62V40" stroke="#2f6140" stroke-width="3"/>
    <path d="M100 46q-22 2-24-18 22-2 24 18m0-5q0-22 24-21 0 22-24 21" fill="#4f8a55"/>
    <path d="M70 72h60l-9 52H79z" fill="#c96f47"/><path d="M70 72h60l-1.4 8H71.4z" fill="#a85535"/>
    <rect x="64" y="60" width="72" height="15" rx="3" fill="#d67f55"/>`,
  ],
  'stoneware-pot': [
    '#dfe9ee',
    `<path d="M100 70Q86 42 100 16q14 26 0 54" fill="#2f6140"/>
    <path d="M96 70Q74 56 76 30q18 14 20 40m8 0q22-14 20-40-18 14-20 40" fill="#5d9663"/>
    <path d="M68 66h64q12 38-12 58H80Q56 104 68 66" fill="#35587f"/>
    <path d="M69 108h62q-4 10-11 16H80q-7-6-11-16" fill="#cdbb9f"/>
    <path d="M72 84q7-8 14 0t14 0 14 0 14 0" fill="none" stroke="#a9c4dd" stroke-width="2.5"/>`,
  ],
  fern: [
    '#edf0d9',
    `${[-62, 62, -31, 31, 0].map(frond).join('')}<path d="M78 90h44l-6 34H84z" fill="#fffdf7"/>
    <path d="M79.5 98h41l-.9 5H80.4z" fill="#cdbb9f"/>`,
  ],
  'seed-kit': [
    '#f6ecd0',
    `<rect x="50" y="46" width="50" height="74" rx="3" fill="#8fb083" transform="rotate(-12 75 120)"/>
    <rect x="100" y="46" width="50" height="74" rx="3" fill="#d68f68" transform="rotate(12 125 120)"/>
    <rect x="70" y="36" width="60" height="88" rx="3" fill="#fffdf7"/><path d="M70 36h60v14H70z" fill="#2f6140"/>
    <path d="M100 86q-18 0-18-16 18 0 18 16m0-5q0-18 18-18 0 18-18 18" fill="#4f8a55"/>
    <path d="M100 80v18m-16 9h32m-26 7h20" stroke="#93794f" stroke-width="2.5"/>`,
  ],
  apron: [
    '#ebe5dc',
    `<path d="M86 44c-2-34 30-34 28 0M68 74Q48 72 50 98m82-24q20-2 18 24" fill="none" stroke="#93502a"
    stroke-width="3"/><path d="M82 42h36q2 26 16 30l2 52H64l2-52q14-4 16-30" fill="#6f8b72"/>
    <path d="M82 86h36v16q0 8-8 8H90q-8 0-8-8z" fill="#56715b"/>`,
  ],
  candle: [
    '#efe3e6',
    `<circle cx="100" cy="40" r="24" fill="#fbf0dc"/><path d="M100 22q18 24 0 30-18-6 0-30" fill="#e8913a"/>
    <path d="M100 46v16" stroke="#4a3826" stroke-width="2"/>
    <rect x="80" y="60" width="40" height="58" rx="4" fill="#e6b84f"/>
    <path d="M80 74h40M80 88h40m-40 14h40" stroke="#d3a039" stroke-width="2"/>
    <path d="M64 116h72q-4 8-12 8H76q-8 0-12-8" fill="#556468"/>`,
  ],
}

/** @param {string} productId */
export function illustration(productId) {
  const [background, shapes] = drawings[productId] ?? ['#ebe5dc', '']
  return html`<svg viewBox="0 0 200 140" aria-hidden="true" style="background: ${background}">
    <ellipse cx="100" cy="125" rx="46" ry="4" opacity="0.09" />
    ${new Markup(shapes)}
  </svg>`
}
