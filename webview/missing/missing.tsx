import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FILL_COMMANDS, type FromMissing, type MissingItem, type ToMissing } from "../../protocol/missing.js";
import { Button } from "../ui/button.js";
import { Icon } from "../ui/controls.js";
import { useMessages } from "../ui/hooks.js";
import type { Host } from "../ui/host.js";
import { svgDataUrl } from "../ui/png.js";
import "./missing.css";

export function MissingPage({ host }: { readonly host: Host<ToMissing, FromMissing> }): JSX.Element {
  const [shown, setShown] = useState<ToMissing>();
  useMessages(host, (message) => {
    if (message.type === "missing") host.save({ subject: message.missing.address });
    setShown(message);
  });

  if (!shown) return <main />;
  if (shown.type === "nothing") return <main class="empty-page">{shown.reason}</main>;
  const { title, count, total, groups, topic } = shown.missing;
  const onPick = (stickers: string): void => host.post({ type: "pairPicked", stickers });
  return (
    <main class="missing">
      <h1>
        {title} <small>{shown.fileName}</small>
      </h1>
      <progress value={count} max={total} aria-label="Covered" />
      <p role="status">
        {count === total && <Icon name="pass" />}
        {count} of {total}; {count === total ? "nothing is" : total - count} missing
      </p>
      {count < total && (
        <Button icon="sparkle" primary onClick={() => host.post({ type: "generate" })}>
          {FILL_COMMANDS[topic].title}
        </Button>
      )}
      <div class="groups">
        {groups.map((group) => (
          <section key={group.title}>
            <h2>{group.title}</h2>
            <ul>
              {group.items.map((item) => (
                <li key={item.name + item.detail}>
                  <Item {...item} onPick={onPick} />
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </main>
  );
}

function Item(props: MissingItem & { readonly onPick: (stickers: string) => void }): JSX.Element {
  const { name, detail, svg, onPick } = props;
  if (svg === null) {
    return (
      <button title="Fill it in, in the grid view" onClick={() => onPick(detail)}>
        <b>{name}</b> <small>{detail}</small>
      </button>
    );
  }
  return (
    <figure>
      <img src={svgDataUrl(svg)} alt="" width={96} height={96} draggable={false} />
      <figcaption>
        <b>{name}</b> <small>{detail}</small>
      </figcaption>
    </figure>
  );
}
