import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { eventOf, EVENTS, findEvent, type ListRecord } from "../../core/practice/index.js";
import type { ListView } from "../../protocol/practiceQueries.js";
import { Button } from "../ui/button.js";
import { IconButton, Select } from "../ui/controls.js";
import { runKeys, TextField } from "../ui/fields.js";
import { counted } from "../ui/figures.js";
import { usePractice } from "./pageContext.js";

/** Chooses the list of solves, and makes, renames and deletes lists. */
export function ListPicker({ lists, list, summary }: ListView): JSX.Element {
  const { host, change, choose } = usePractice();
  const [draft, setDraft] = useState<ListRecord>();
  const isNew = draft?.id !== list.id;
  const cancel = (): void => setDraft(undefined);
  const act = (action: "import" | "export") => (): void => host.post({ type: "act", action });

  async function save(record: ListRecord): Promise<void> {
    if (record.name.trim() === "") return;
    setDraft(undefined);
    await change(record);
    choose({ list: record.isDeleted ? "3" : record.id });
  }

  if (!draft) {
    const choices = lists.map(
      ({ id, name, count }) =>
        [id, `${/^\d+$/.test(name) ? "Session " : ""}${name}${count > 0 ? ` (${count})` : ""}`] as const,
    );
    return (
      <>
        <Select
          label="List of solves"
          value={list.id}
          choices={choices}
          onChange={(id) => choose({ list: id })}
        />
        <IconButton
          icon="add"
          label="New list"
          onClick={() =>
            setDraft({
              type: "list",
              id: crypto.randomUUID(),
              name: "",
              ...fieldsFor(eventOf(list)?.id ?? "3"),
            })
          }
        />
        <IconButton icon="edit" label="Rename or delete the list" onClick={() => setDraft(list)} />
        <span class="cstimer-actions">
          <IconButton icon="cloud-download" label="Import from csTimer" onClick={act("import")} />
          <IconButton icon="export" label="Export for csTimer" onClick={act("export")} />
        </span>
      </>
    );
  }
  const isBuiltIn = findEvent(draft.id) !== undefined;
  return (
    <div class="toolbar" ref={focusField} onKeyDown={runKeys(() => void save(draft), cancel)}>
      <TextField
        label="Name of the list"
        placeholder="Name"
        value={draft.name}
        onChange={(name) => setDraft({ ...draft, name })}
      />
      {isNew && (
        <Select
          label="Event"
          value={draft.event!}
          choices={EVENTS.map(({ id, name }) => [id, name])}
          onChange={(event) => setDraft({ ...draft, ...fieldsFor(event) })}
        />
      )}
      <Button primary onClick={() => void save(draft)}>
        {isNew ? "Create" : "Rename"}
      </Button>
      {!isNew && !isBuiltIn && (
        <Button icon="trash" onClick={() => void save({ ...list, isDeleted: true })}>
          Delete, with {counted(summary.count, "solve")}
        </Button>
      )}
      <IconButton icon="close" label="Cancel" onClick={cancel} />
    </div>
  );
}

function fieldsFor(event: string): Pick<ListRecord, "event" | "size"> {
  return { event, size: findEvent(event)!.size };
}

function focusField(form: HTMLElement | null): void {
  form?.querySelector("input")?.focus();
}
