// Recognises formulas and their errors. Their words change with the spreadsheet's language, so this
// goes by their shapes.

const ERRORS = [
  // #N/A, #¿NOMBRE?, #ДЕЛ/0!, #NOM ? and #NENÍ_K_DISPOZICI.
  /^#[¡¿]?\p{Lu}[\p{Lu}\p{M}\d_/.'’\s-]+[!?]?$/u,
  // The same in a script that has no capitals: #名前? and #值!.
  /^#\p{Lo}[\p{L}\p{M}\d_/\s]*[!?！？]$/u,
  // LibreOffice's numbered ones: Err:509, Err :509 and Помилка:509.
  /^[\p{L}\p{M}]+\.?\s?[:：][57]\d\d$/u,
  // A number that was too wide for its column.
  /^#{3,}$/,
];

export function isFormulaError(text: string): boolean {
  return ERRORS.some((shape) => shape.test(text));
}

/** Any of the four signs starts a formula, if a function's call or a cell's address follows. */
const CALCULATION = /^[=+\-@＝＋－＠]+\s*(\p{L}[\p{L}\d._]*\(|(\w+!)?\$?[A-Z]{1,2}\$?\d+\b)/u;

/** An "=" followed by a space and then a placeholder or a word is text, not a formula. */
const EQUATION = /^[=＝](?!\s+(\{\w+\}|\p{L}))/u;

/**
 * For a cell with no apostrophe before it. Google Sheets publishes text without its apostrophe, so
 * the first sign alone does not tell: `+{gain}` is text, and `=+{gain}` is a formula.
 */
export function isFormula(text: string): boolean {
  return CALCULATION.test(text) || EQUATION.test(text);
}
