/** @typedef {{ id: string, name: string, category: string, description: string, cents: number }} Product */

/** @type {[id: string, name: string, category: string, cents: number, description: string][]} */
const rows = [
  ['watering-can', 'Copper Watering Can', 'Tools', 4800, 'Two litres, with a fine brass rose.'],
  ['trowel', 'Hand Trowel', 'Tools', 1850, 'Forged steel on an ash handle.'],
  ['terracotta-pot', 'Terracotta Pot', 'Planters', 2400, 'Unglazed clay that lets roots breathe.'],
  ['stoneware-pot', 'Stoneware Pot', 'Planters', 3200, 'Deep blue glaze, safe in a frost.'],
  ['fern', 'Boston Fern', 'Growing', 2800, 'Happy in shade and easy to keep.'],
  ['seed-kit', 'Herb Seed Kit', 'Growing', 1200, 'Basil, thyme and chives for a windowsill.'],
  ['apron', 'Linen Apron', 'Home', 3600, 'Washed flax with one roomy pocket.'],
  ['candle', 'Beeswax Candle', 'Home', 950, 'Forty hours of warm, steady light.'],
]

/** @type {Product[]} */
const products = rows.map(([id, name, category, cents, description]) => ({
  id,
  name,
  category,
  description,
  cents,
}))

/** @param {unknown} id */
export function findProduct(id) {
  return products.find((product) => product.id === id)
}

/** @param {string} query */
export function searchProducts(query) {
  const words = query.toLowerCase().split(/\s+/)
  return products.filter(({ name, category }) => {
    const text = `${name} ${category}`.toLowerCase()
    return words.every((word) => text.includes(word))
  })
}
