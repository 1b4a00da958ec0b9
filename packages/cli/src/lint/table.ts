import { printable } from '../io/text.js';

export interface HeaderRow {
  readonly tool: string;
  readonly header: string;
  readonly path: readonly string[];
  readonly type: string;
}

const MAX_COLUMN = 60;

export function headerTable(rows: readonly HeaderRow[]): string {
  const cells = [
    ['TOOL', 'HEADER', 'PATH', 'TYPE'],
    ...rows.map(({ tool, header, path, type }) => [tool, header, path.join('.'), type].map(printable)),
  ];
  const widths = [0, 1, 2].map((column) =>
    cells.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0),
  );
  return cells
    .map(
      (row) =>
        `${row.map((cell, column) => cell.padEnd(Math.min(widths[column] ?? 0, MAX_COLUMN))).join('  ')}\n`,
    )
    .join('');
}
