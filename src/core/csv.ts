import Papa from 'papaparse';

export type CsvRow = readonly (string | number | null)[];

/** Rows as CSV lines. Text that a spreadsheet would run as a formula is escaped; numbers are not. */
export function csvLines(rows: readonly CsvRow[]): string {
  return `${Papa.unparse([...rows], { escapeFormulae: true })}\r\n`;
}
