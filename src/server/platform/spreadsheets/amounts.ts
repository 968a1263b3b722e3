const US = /^(\d{1,3}(?:,\d{3})+|\d*)(?:\.(\d{1,2})0*)?$/;
const WITH_DECIMAL_COMMA = /^(\d{1,3}(?:\.\d{3})+|\d+),(\d{1,2})$/;

/** Dollars as a sheet shows them, such as $1,204.50, (12.00) or 7,5. Undefined for anything else. */
export function centsIn(text: string): number | undefined {
  const bare = text.normalize('NFKC').replaceAll(/US\$|USD|[$\s]/gi, '');
  // Excel's accounting format shows zero as a dash.
  if (bare === '-' && text.includes('$')) return 0;
  const unsigned = bare.replace(/^\((.*)\)$|^[-−](.*)$|^(.*)(?:-|CR)$/i, '$1$2$3');
  const [, dollars, cents = ''] = US.exec(unsigned) ?? WITH_DECIMAL_COMMA.exec(unsigned) ?? [];
  if (dollars === undefined || dollars + cents === '' || dollars.length > 9) return undefined;
  const amount = Number(dollars.replaceAll(/\D/g, '') + cents.padEnd(2, '0'));
  return unsigned === bare ? amount : 0 - amount;
}
