/** The marks on one A4 page. Places are in points from its top left corner. */
export class Sheet {
  /** @type {string[]} */
  marks = []

  /**
   * @param {number} x
   * @param {number} y
   * @param {string} text
   */
  text(x, y, text, { size = 11, bold = false, color = '0.13 0.16 0.14' } = {}) {
    // Written in hexadecimal, so that no character of a buyer's name can end the string.
    const codes = Buffer.from(text.replace(/[^ -~\xa0-\xff€]/gu, '?').replaceAll('€', '\x80'), 'latin1')
    this.marks.push(
      `BT ${color} rg /${bold ? 'B' : 'R'} ${size} Tf ${x} ${842 - y} Td <${codes.toString('hex')}> Tj ET`,
    )
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   * @param {string} color red, green and blue, each from 0 to 1
   */
  box(x, y, width, height, color) {
    this.marks.push(`${color} rg ${x} ${842 - y - height} ${width} ${height} re f`)
  }

  /** The file has no date or id, so the same marks give the same bytes. */
  toPdf() {
    const content = this.marks.join('\n')
    const objects = [
      '<< /Type /Catalog /Pages 2 0 R >>',
      '<< /Type /Pages /Count 1 /Kids [3 0 R] >>',
      '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /R 5 0 R /B 6 0 R >> >> >>',
      `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
      ...['Helvetica', 'Helvetica-Bold'].map(
        (font) => `<< /Type /Font /Subtype /Type1 /BaseFont /${font} /Encoding /WinAnsiEncoding >>`,
      ),
    ]
    let body = '%PDF-1.4\n'
    let offsets = '0000000000 65535 f \n'
    for (const [index, object] of objects.entries()) {
      offsets += `${String(body.length).padStart(10, '0')} 00000 n \n`
      body += `${index + 1} 0 obj\n${object}\nendobj\n`
    }
    const size = objects.length + 1
    return Buffer.from(
      `${body}xref\n0 ${size}\n${offsets}trailer\n<< /Size ${size} /Root 1 0 R >>\nstartxref\n${body.length}\n%%EOF\n`,
    )
  }
}
