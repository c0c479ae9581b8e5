import { createContext, type ComponentChildren, type JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { isWithin, SORT_KINDS, type FieldPath, type JobProblem } from "../../core/algset/index.js";
import { fieldsOf, isRecord } from "../../core/util/index.js";
import type { FieldEdit, JobDraft } from "../../protocol/algsetPanel.js";
import { ErrorMessage, Icon, IconButton, Select, type Choices } from "../ui/controls.js";
import { FormRow, TextField, type TextFieldProps } from "../ui/fields.js";
import { asAmount, asLines, isAt, placedMessage, removalEdit, rowsAt, textAt } from "./draft.js";

interface Form {
  readonly draft: JobDraft;
  readonly problems: readonly JobProblem[];
  readonly edit: (...edits: FieldEdit[]) => void;
}

/** Gives each field the job that it edits. */
export const FormContext = createContext<Form>({ draft: {}, problems: [], edit() {} });

interface FieldProps {
  readonly path: FieldPath;
  readonly label: string;
  readonly placeholder?: string;
  /** Keeps the field in the file when it is empty, instead of removing it. */
  readonly staysEmpty?: boolean;
}

const MAX_PROBLEMS_SHOWN = 3;

interface FieldRowProps {
  readonly label: string;
  /** Problems in these fields, or nested in them, are shown under the row. */
  readonly paths?: readonly FieldPath[];
  readonly children: ComponentChildren;
}

export function FieldRow({ label, paths = [], children }: FieldRowProps): JSX.Element {
  const problems = useContext(FormContext).problems.filter(({ path }) =>
    paths.some((own) => isWithin(path, own)),
  );
  return (
    <FormRow label={label}>
      {children}
      {problems.slice(0, MAX_PROBLEMS_SHOWN).map((problem) => (
        <ErrorMessage>{placedMessage(problem)}</ErrorMessage>
      ))}
    </FormRow>
  );
}

export function Text(props: FieldProps & Pick<TextFieldProps, "isNumber" | "suggestions">): JSX.Element {
  const { write, ...field } = useField(props);
  return (
    <TextField
      placeholder=""
      {...props}
      {...field}
      onChange={(text) => write(props.isNumber ? asAmount(text) : text)}
    />
  );
}

/** A row with one field that grows with its text. */
export function LinesRow({
  children,
  ...field
}: FieldProps & { readonly children?: ComponentChildren }): JSX.Element {
  return (
    <FieldRow label={field.label} paths={[field.path]}>
      <LinesField {...field} />
      {children}
    </FieldRow>
  );
}

function LinesField(props: FieldProps): JSX.Element {
  const { label, placeholder } = props;
  const { value, problem, write } = useField(props);
  return (
    <div class="lines" data-text={value || placeholder}>
      <textarea
        {...{ value, placeholder }}
        rows={1}
        aria-label={label}
        aria-invalid={problem !== undefined}
        aria-description={problem}
        spellcheck={false}
        autocapitalize="off"
        autocorrect="off"
        onInput={({ currentTarget }) => write(asLines(currentTarget.value))}
      />
    </div>
  );
}

interface ChoiceProps extends FieldProps {
  /** An empty value stands for the default. */
  readonly choices: Choices<string>;
  readonly onChange?: (value: string) => void;
}

/** A drop-down. An unknown value in the file is offered too, so that the form never misreports it. */
export function Choice(props: ChoiceProps): JSX.Element {
  const { value, write } = useField(props);
  const { label, choices, onChange = write } = props;
  const all = choices.some(([each]) => each === value) ? choices : [[value, value] as const, ...choices];
  return <Select {...{ label, value, onChange }} choices={all} />;
}

interface Field {
  readonly value: string;
  readonly problem: string | undefined;
  readonly write: (value: unknown) => void;
}

function useField({ path, staysEmpty }: FieldProps): Field {
  const { draft, problems, edit } = useContext(FormContext);
  return {
    value: textAt(draft, path),
    problem: problems.find((problem) => isAt(problem, path))?.message,
    write: (value) => edit(value !== "" || staysEmpty ? { path, value } : removalEdit(draft, path)),
  };
}

const SORT_CHOICES = SORT_KINDS.map(
  (kind) => [kind, kind[0]!.toUpperCase() + kind.slice(1).replace("-", " ")] as const,
);

export function SubgroupRows(): JSX.Element {
  const { draft, edit } = useContext(FormContext);
  const rows = rowsAt(draft, "subgroups");
  const isSplit = rows.some(hasPrune);
  const switchDepths = (): void =>
    edit({ path: ["subgroups"], value: rows.map(isSplit ? withDepth : withPrune) });
  const switcher = rows.length > 0 && (
    <button
      class="link"
      title="Batch Solver gives a depth as two parts, which are added"
      onClick={switchDepths}
    >
      {isSplit ? "Use one depth" : "Use prune and search"}
    </button>
  );
  const [wantsTriggers, setWantsTriggers] = useState(false);
  const triggersOf: RowRenderer = (field, row) =>
    (wantsTriggers || "triggers" in fieldsOf(row)) && (
      <span class="triggers">
        <span aria-hidden>and</span>
        <LinesField
          {...field("triggers", "Triggers")}
          staysEmpty={false}
          placeholder="Triggers, such as R U R', R' F R"
        />
      </span>
    );
  const extra = (
    <>
      {switcher}
      {rows.length > 0 && !wantsTriggers && (
        <button
          class="link"
          title="Sequences such as R U R' that count as one move"
          onClick={() => setWantsTriggers(true)}
        >
          Use triggers
        </button>
      )}
    </>
  );
  const fresh = rows.at(-1) ?? { moves: "R U", depth: 12 };
  return (
    <Rows name="subgroups" label="Subgroups" noun="subgroup" fresh={fresh} extra={extra} below={triggersOf}>
      {(field, row) => (
        <>
          <Text {...field("moves", "Moves")} placeholder="All moves" />
          {hasPrune(row) ? (
            <>
              <Text {...field("prune", "Prune")} placeholder="prune" isNumber />
              <Text {...field("search", "Search")} placeholder="search" isNumber />
            </>
          ) : (
            <span class="phrase">
              <span aria-hidden>depth</span>
              <Text {...field("depth", "Depth")} placeholder="depth" isNumber />
            </span>
          )}
        </>
      )}
    </Rows>
  );
}

export function SortRows(): JSX.Element {
  return (
    <Rows name="sort" label="Sort by" noun="rule" fresh={{ by: "orientation-at", pieces: "" }}>
      {(field, row) => (
        <>
          <Choice {...field("by", "Sort by")} choices={SORT_CHOICES} />
          {fieldsOf(row).by !== "name" && <Text {...field("pieces", "Pieces")} placeholder="Pieces" />}
        </>
      )}
    </Rows>
  );
}

/** `field` gives the props of one of the row's fields. */
type RowRenderer = (field: (key: string, label: string) => FieldProps, row: unknown) => ComponentChildren;

interface RowsProps {
  readonly name: string;
  readonly label: string;
  readonly noun: string;
  /** What a new row starts as. */
  readonly fresh: unknown;
  readonly extra?: ComponentChildren;
  readonly children: RowRenderer;
  /** Renders a second line of a row. */
  readonly below?: RowRenderer;
}

function Rows({ name, label, noun, fresh, extra, children, below }: RowsProps): JSX.Element {
  const { draft, edit } = useContext(FormContext);
  const rows = rowsAt(draft, name);
  const write = (value: readonly unknown[]): void =>
    edit({ path: [name], value: value.length > 0 ? value : undefined });
  const fieldsOfRow =
    (index: number) =>
    (key: string, text: string): FieldProps => ({
      path: [name, index, key],
      label: `${text} ${index + 1}`,
      staysEmpty: true,
    });
  return (
    <>
      {rows.map((row, index) => (
        <FieldRow label={index === 0 ? label : ""} paths={[[name, index]]}>
          {children(fieldsOfRow(index), row)}
          <IconButton
            icon="close"
            label={`Remove ${noun} ${index + 1}`}
            onClick={() => write(rows.toSpliced(index, 1))}
          />
          {below?.(fieldsOfRow(index), row)}
        </FieldRow>
      ))}
      <FieldRow key="add" label={rows.length === 0 ? label : ""} paths={rows.length === 0 ? [[name]] : []}>
        <button class="link" onClick={() => write([...rows, fresh])}>
          <Icon name="add" />
          Add a {noun}
        </button>
        {extra}
      </FieldRow>
    </>
  );
}

function hasPrune(row: unknown): boolean {
  return isRecord(row) && ("prune" in row || "search" in row);
}

function withPrune(row: unknown): unknown {
  if (!isRecord(row)) return row;
  const { depth, ...rest } = row;
  const prune = Math.ceil(Number(depth) / 2) || 0;
  return { ...rest, prune, search: Number(depth) - prune || 0 };
}

/** A table size has no depth until it is searched, so then the field is left to fill in. */
function withDepth(row: unknown): unknown {
  if (!isRecord(row) || !hasPrune(row)) return row;
  const { prune, search, ...rest } = row;
  return { ...rest, depth: Number(prune) + Number(search) || "" };
}
