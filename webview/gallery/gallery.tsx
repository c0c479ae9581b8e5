import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Palette } from "../../core/picture/index.js";
import { counted, quoted } from "../../core/util/index.js";
import { Button } from "../ui/button.js";
import { Icon, IconButton } from "../ui/controls.js";
import { CopyButton } from "../ui/copyButton.js";
import { consume, hasModifier } from "../ui/keys.js";
import { useCommonHost } from "../ui/page.js";
import { Playback, type PlaybackProps } from "../ui/player/playback.js";
import { svgDataUrl } from "../ui/png.js";
import { isTouchScreen, NOTATION_INPUT } from "../ui/touch.js";
import { indexAfterKey } from "./navigation.js";
import "./gallery.css";

/** The chosen item's alg, ready to be played. */
export interface Exhibit extends Pick<PlaybackProps, "state" | "puzzle" | "moves" | "paints" | "opensAt"> {
  readonly name: string;
  /** Undefined facts are skipped. */
  readonly facts: readonly (string | undefined)[];
}

interface GalleryProps<Item> extends Omit<ShelvesProps<Item>, "list" | "isOpen"> {
  /** What one item is called. */
  readonly noun: string;
  readonly exhibit: Exhibit;
  readonly palette: Palette;
  readonly query: string;
  readonly speed: number;
  readonly onChange: (change: { query: string } | { speed: number }) => void;
  readonly onInsert: () => void;
  /** Controls shown under the facts of the chosen item. */
  readonly variants?: ComponentChildren;
  /** Controls shown beside the search field. */
  readonly children: ComponentChildren;
}

/** A page of cards to search and choose from, and a cube that plays the chosen one. */
export function Gallery<Item>(props: GalleryProps<Item>): JSX.Element {
  const { noun, exhibit, palette, query, speed, onChange, onInsert, variants, children, ...shelves } = props;
  const onQuery = (typed: string): void => onChange({ query: typed });
  const search = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const count = shelves.items.length;
  const { hasEditor } = useCommonHost();
  // On a phone, the web app shows the player only after a card is chosen, to leave the cards room.
  const [isOpen, setOpen] = useState(false);
  const [played, setPlayed] = useState<{ readonly exhibit: Exhibit }>();

  useLayoutEffect(() => {
    if (isTouchScreen()) return;
    const focusSearch = (): void => {
      if (document.activeElement === document.body) search.current?.focus();
    };
    // VS Code may or may not focus a new page. Stealing the focus would interrupt typing elsewhere.
    if (document.hasFocus()) focusSearch();
    else addEventListener("focus", focusSearch, { once: true });
  }, []);

  function choose(item: Item): void {
    setOpen(true);
    setPlayed(undefined);
    shelves.onChoose(item);
  }

  function play(): void {
    setOpen(true);
    setPlayed({ exhibit });
  }

  function close(): void {
    setOpen(false);
    list.current?.focus({ preventScroll: true });
  }

  function onSearchKey(event: KeyboardEvent): void {
    if (event.key === "Escape") onQuery("");
    else if (event.key === "ArrowDown" || event.key === "Enter") list.current?.focus();
    else return;
    event.preventDefault();
  }

  function onListKey(event: KeyboardEvent): void {
    if (hasModifier(event)) return;
    if (event.key === "Enter" && !event.repeat) (hasEditor ? onInsert : play)();
    else if (event.key === "Escape") onQuery("");
    else if (/^(?:\S|Backspace)$/u.test(event.key)) search.current?.focus();
  }

  return (
    <main class={isOpen ? "gallery open" : "gallery"}>
      <header>
        <label class="search">
          <Icon name="search" />
          <input
            ref={search}
            type="text"
            aria-label={`Search ${noun}s`}
            placeholder={`Search ${noun}s`}
            {...NOTATION_INPUT}
            enterkeyhint="search"
            value={query}
            onInput={({ currentTarget }) => onQuery(currentTarget.value)}
            onKeyDown={onSearchKey}
          />
          <output aria-label={counted(count, noun)}>{count}</output>
        </label>
        {children}
      </header>
      <div class="browser" onKeyDown={onListKey}>
        {count === 0 ? (
          <p class="nothing">
            No {noun} matches {quoted(query)}.
          </p>
        ) : (
          <Shelves {...shelves} {...{ list, isOpen }} onChoose={choose} />
        )}
      </div>
      <aside class="detail" aria-label={`Chosen ${noun}`}>
        <div class="heading">
          <h1>{exhibit.name}</h1>
          <p>{exhibit.facts.filter(Boolean).join(" · ")}</p>
          {variants}
        </div>
        <div class="actions">
          <CopyButton label="Copy the alg" text={exhibit.moves} primary={!hasEditor} />
          {hasEditor ? (
            <Button icon="add" tooltip="Insert into the sheet (Enter)" primary onClick={onInsert}>
              Insert
            </Button>
          ) : (
            <IconButton icon="close" label="Close the player" onClick={close} />
          )}
        </div>
        <Playback
          {...exhibit}
          {...{ palette, speed }}
          cue={played?.exhibit === exhibit ? played : undefined}
          onSpeed={(chosen) => onChange({ speed: chosen })}
        />
      </aside>
    </main>
  );
}

interface ShelvesProps<Item> {
  readonly list: RefObject<HTMLDivElement | null>;
  /** Whether the player is showing. It may take room from the cards. */
  readonly isOpen: boolean;
  readonly label: string;
  /** Items of the same shelf must be adjacent. */
  readonly items: readonly Item[];
  readonly chosen: Item;
  readonly shelfOf: (item: Item) => string;
  readonly captionOf: (item: Item) => ComponentChildren;
  /** Returns an SVG document. Results are cached until this function's identity changes. */
  readonly pictureOf: (item: Item) => string;
  /** Whether the pictures are wider than they are high. */
  readonly isWide?: boolean;
  readonly onChoose: (item: Item) => void;
}

export const PICTURE_WIDTH = 110;

/** A card for each item, on titled shelves. */
function Shelves<Item>(props: ShelvesProps<Item>): JSX.Element {
  const { list, isOpen, label, items, chosen, shelfOf, captionOf, pictureOf, isWide, onChoose } = props;
  const urls = useMemo(() => new Map<Item, string>(), [pictureOf]);
  for (const item of items) if (!urls.has(item)) urls.set(item, svgDataUrl(pictureOf(item)));
  const idOf = (item: Item): string => `card-${items.indexOf(item)}`;

  useLayoutEffect(() => {
    document.getElementById(idOf(chosen))?.scrollIntoView({ block: "nearest" });
  }, [chosen, items, isWide, isOpen]);

  function onKeyDown(event: KeyboardEvent): void {
    if (hasModifier(event)) return;
    const cards = items.map((item) => document.getElementById(idOf(item))!.getBoundingClientRect());
    const index = indexAfterKey(event.key, cards, items.indexOf(chosen), list.current!.clientHeight);
    if (index === undefined) return;
    consume(event);
    onChoose(items[index]!);
  }

  const card = (item: Item): JSX.Element => (
    <div
      key={item}
      id={idOf(item)}
      class="card"
      role="option"
      aria-selected={item === chosen}
      onClick={() => onChoose(item)}
    >
      <img src={urls.get(item)} alt="" draggable={false} />
      {captionOf(item)}
    </div>
  );

  return (
    <div
      ref={list}
      class={isWide ? "shelves wide" : "shelves"}
      role="listbox"
      aria-label={label}
      aria-activedescendant={idOf(chosen)}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      {[...new Set(items.map(shelfOf))].map((shelf) => (
        <div key={shelf} class="shelf" role="group" aria-label={shelf}>
          <h2 aria-hidden>{shelf}</h2>
          {items.filter((item) => shelfOf(item) === shelf).map(card)}
        </div>
      ))}
    </div>
  );
}
