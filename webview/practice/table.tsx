import type { ComponentChildren, JSX } from "preact";

interface TableProps {
  readonly label?: string;
  readonly head: readonly string[];
  /** The first cell of a row is its heading. */
  readonly rows: readonly (readonly ComponentChildren[])[];
  /** Aligns the rows' headings to the right, like the figures. */
  readonly isCompact?: boolean;
}

export function Table({ label, head, rows, isCompact }: TableProps): JSX.Element {
  return (
    <table class={isCompact ? undefined : "worded"} aria-label={label}>
      <TableHead names={head} />
      <tbody>
        {rows.map((cells) => (
          <tr>{cells.map((cell, column) => (column === 0 ? <th>{cell}</th> : <td>{cell}</td>))}</tr>
        ))}
      </tbody>
    </table>
  );
}

export function TableHead({ names }: { readonly names: readonly string[] }): JSX.Element {
  return (
    <thead>
      <tr>{names.map((name) => (name ? <th scope="col">{name}</th> : <td />))}</tr>
    </thead>
  );
}
