import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser } from "playwright-core";
import writeXlsxFile from "write-excel-file/node";
import { launchChromium } from "../scripts/lib/chromium.js";
import { temporaryFolder } from "../scripts/lib/project.js";
import { serveStatic } from "../scripts/lib/staticServer.js";
import { buildWebApp } from "../scripts/lib/webApp.js";
import { caseLabel, lastLayerAlgs } from "./checking.js";
import { figure, median, seededRandom, type Row } from "./measure.js";
import { webSearches } from "./webSearches.js";

interface Upload {
  readonly name: string;
  readonly mimeType: string;
  readonly buffer: Buffer;
}

const ALGS = 1000;
const MISTAKES = 5;
const ROUNDS = 3;
const MAX_KILOBYTES = 400;
const MAX_REPORT_MS = 1000;

export async function web(): Promise<Row[]> {
  const browser = await launchChromium();
  try {
    const version = { work: "Chromium", ours: browser.version() };
    return [version, ...(await checkPage(browser)), ...(await webSearches(browser))];
  } finally {
    await browser.close();
  }
}

async function checkPage(browser: Browser): Promise<Row[]> {
  const folder = temporaryFolder("web");
  await buildWebApp(folder);
  const requested = new Set<string>();
  const onRequest = ({ url }): unknown => requested.add(url === "/" ? "/index.html" : url);
  const server = await serveStatic({ "/": folder }, { onRequest });
  const kilobytes = (): number =>
    [...requested].reduce((sum, path) => sum + gzipSync(readFileSync(join(folder, path))).length, 0) / 1000;
  try {
    const [xlsx, csv] = await sheets();
    const timeRow = async (upload: Upload): Promise<Row> => {
      const times: number[] = [];
      for (let round = 0; round < ROUNDS; round++)
        times.push(await timeToReport(browser, server.url, upload));
      const work = `From dropping ${upload.name} until its report shows, by the clock`;
      return { work, ours: figure(median(times), "ms"), target: "1 s", met: median(times) <= MAX_REPORT_MS };
    };
    const xlsxRow = await timeRow(xlsx);
    const first = kilobytes();
    const csvRow = await timeRow(csv);
    await visitUntilOffline(browser, server.url);
    return [
      {
        work: "Gzipped download until a first xlsx report shows",
        ours: figure(first, "kB"),
        target: figure(MAX_KILOBYTES, "kB"),
        met: first <= MAX_KILOBYTES,
      },
      { work: "  the whole app, kept later for offline use", ours: figure(kilobytes(), "kB") },
      xlsxRow,
      csvRow,
    ];
  } finally {
    await server.close();
  }
}

/** One sheet of last-layer algs as xlsx and as CSV. A few have a move the wrong way round. */
async function sheets(): Promise<[Upload, Upload]> {
  const rows = lastLayerAlgs(ALGS, seededRandom(4)).map((alg, index) => [
    caseLabel(alg),
    index % (ALGS / MISTAKES) === 50 ? alg.replace(/([RLF])' /, "$1 ") : alg,
  ]);
  rows.unshift(["OLL", "Algorithm"]);
  const mimeType = "application/octet-stream";
  return [
    { name: "1000.xlsx", mimeType, buffer: await writeXlsxFile(rows).toBuffer() },
    { name: "1000.csv", mimeType, buffer: Buffer.from(rows.join("\n")) },
  ];
}

/** For a new visitor, whose page has loaded. It includes loading the reader of that format, and painting. */
async function timeToReport(browser: Browser, url: string, upload: Upload): Promise<number> {
  const context = await browser.newContext({ serviceWorkers: "block" });
  try {
    const page = await context.newPage();
    await page.goto(url, { waitUntil: "networkidle" });
    const stopwatch = await page.evaluateHandle(() => ({
      elapsed: new Promise<number>((resolve) => {
        let dropped = NaN;
        addEventListener("change", ({ timeStamp }) => (dropped = timeStamp), true);
        new MutationObserver(() => {
          if (document.querySelector("[data-report]"))
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - dropped)));
        }).observe(document.body, { childList: true, subtree: true });
      }),
    }));
    await page.locator("input[type=file]").setInputFiles(upload);
    const headline = await page.locator("[data-report] h1").innerText();
    if (!headline.startsWith(`${MISTAKES} `))
      throw new Error(`The report of ${upload.name} says "${headline}".`);
    return await stopwatch.evaluate(({ elapsed }) => elapsed);
  } finally {
    await context.close();
  }
}

async function visitUntilOffline(browser: Browser, url: string): Promise<void> {
  const page = await browser.newPage();
  await page.goto(url);
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  await page.close();
}
