export { type RenderedPdf, renderPdf } from '@proofrun/visual'
