export const squeezed = (text: string): string =>
  text
    .replaceAll(/[\u200B\u00AD]/g, '')
    .trim()
    .replaceAll(/\s+/g, ' ')
