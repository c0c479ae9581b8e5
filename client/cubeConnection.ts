import * as v from "valibot";
import {
  KnownMacSchema,
  NO_LINK,
  type FromLink,
  type KnownMac,
  type LinkStatus,
  type ToLink,
} from "../protocol/cubeLink.js";
import type { CubeFeed } from "./cubeFeed.js";
import { TrafficLog } from "./trafficLog.js";

/** A page that can hold the Bluetooth connection. */
export interface LinkPage {
  post(message: ToLink): void;
}

/** Storage that outlasts the window. */
interface Memory {
  get(key: string): unknown;
  update(key: string, value: unknown): unknown;
}

const MACS_KEY = "smartCube.macs";
const MAX_MACS = 50;

/** Passes the smart cube's events to the feed, from whichever page has connected it. */
export class Connection {
  readonly log = new TrafficLog();
  private holder: LinkPage | undefined;

  constructor(
    private readonly feed: CubeFeed,
    private readonly memory: Memory,
  ) {}

  /** Brings a page that has just loaded up to date. */
  greet(page: LinkPage): void {
    page.post({ type: "macs", macs: this.macs });
    for (const event of this.feed.present) page.post(event);
  }

  receive(page: LinkPage, message: FromLink): void {
    if (message.type === "link" && message.link.phase !== "off" && page !== this.holder) {
      this.holder?.post({ type: "disconnect" });
      this.setLink(NO_LINK);
      this.holder = page;
    }
    if (this.holder && page !== this.holder) return;
    if (message.type === "link") this.setLink(message.link);
    if (message.type === "link" || !this.holder) return;
    this.log.add(message.traffic);
    for (const event of message.events) this.feed.onCubeEvent(event);
  }

  onPageGone(page: LinkPage): void {
    if (page === this.holder)
      this.setLink({ ...NO_LINK, problem: "The page that held the connection was closed." });
  }

  markSolved(): void {
    if (this.feed.hasSmartCube) this.holder?.post({ type: "markSolved" });
    else this.feed.resetKeyboardCube();
  }

  disconnect(): void {
    this.holder?.post({ type: "disconnect" });
    this.setLink(NO_LINK);
  }

  private get macs(): readonly KnownMac[] {
    const saved = this.memory.get(MACS_KEY);
    return v.is(v.array(KnownMacSchema), saved) ? saved : [];
  }

  private setLink(link: LinkStatus): void {
    const { phase, name, mac } = link;
    if (phase === "connected" && mac) {
      const macs = [{ name, mac }, ...this.macs.filter((known) => known.mac !== mac)].slice(0, MAX_MACS);
      this.memory.update(MACS_KEY, macs);
      this.holder?.post({ type: "macs", macs });
    }
    if (phase === "off") this.holder = undefined;
    this.log.onLink(link);
    this.feed.setLink(link);
  }
}
