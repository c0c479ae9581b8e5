import type { JSX } from "preact";
import "./tabs.css";

interface TabsProps<Tab> {
  readonly titles: readonly (readonly [Tab, string])[];
  readonly current: Tab;
  readonly onChange: (tab: Tab) => void;
}

export function Tabs<Tab>({ titles, current, onChange }: TabsProps<Tab>): JSX.Element {
  return (
    <nav class="tabs" aria-label="Tabs">
      {titles.map(([tab, title]) => (
        <button aria-current={tab === current && "page"} onClick={() => onChange(tab)}>
          {title}
        </button>
      ))}
    </nav>
  );
}
