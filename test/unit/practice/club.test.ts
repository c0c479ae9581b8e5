import assert from "node:assert/strict";
import { createClubClient, forwardToClub } from "../../../client/club.js";
import { createAttempt, phaseUnderWay, startInspection } from "../../../core/practice/index.js";
import { STANDARD_CUBE, stateAfter } from "../../../core/puzzle/index.js";
import {
  accountLink,
  raceLink,
  readAccountLink,
  readClubAddress,
  readRaceLink,
} from "../../../protocol/clubLinks.js";
import { manifest } from "../../../scripts/lib/project.js";
import { serveStatic } from "../../../scripts/lib/staticServer.js";
import { cfopSolution } from "../../support/keyboardSolver.js";
import { inverseOf, SCRAMBLE, STEPS } from "../../support/solving.js";
import { movesIn } from "../../support/turning.js";

describe("a club's links", () => {
  const club = new URL("https://cubes.example/club/");

  it("lead back to the club, and to what they carry", () => {
    const link = accountLink(club, { invitation: "a-1", editor: "CODE" });
    assert.deepEqual(readAccountLink(link), { invitation: "a-1", editor: "CODE" });
    assert.equal(readRaceLink(` ${raceLink(club, "r-1")}\n`), "r-1");
    for (const text of [
      link,
      raceLink(club, "r"),
      " https://cubes.example/club",
      "https://me:pw@cubes.example/club/?a=1",
    ])
      assert.deepEqual(readClubAddress(text), { ok: true, value: club });
  });

  it("need https, except on this computer, and a workspace cannot set the club", () => {
    const addresses = [
      "http://127.0.0.1:8334",
      "http://localhost/",
      "http://cubes.example",
      "http://127.0.0.1.example",
      "file:///a",
      "x",
    ];
    assert.deepEqual(
      addresses.map((each) => readClubAddress(each).ok),
      [true, true, false, false, false, false],
    );
    const settings = Object.assign(
      {},
      ...manifest.contributes.configuration.map(({ properties }) => properties),
    );
    assert.equal(settings["algsmith.club.address"].scope, "application");
  });
});

describe("the club's client", () => {
  async function answerTo(status, headers, body) {
    const onRequest = (_, response) => response.writeHead(status, headers).end(body);
    const server = await serveStatic({}, { onRequest });
    const answer = await createClubClient(new URL(`${server.url}/`))("home", {}).finally(server.close);
    return answer.ok ? "" : `${answer.code}: ${answer.message.replace(/127[\d.:]+/, "HOST")}`;
  }

  it("says what went wrong when something else answers, and follows no redirect", async () => {
    assert.equal(await answerTo(502, {}, "Bad Gateway"), "system: The club at HOST is down (status 502).");
    assert.match(
      await answerTo(200, {}, "<html>Sign in to the wifi"),
      /^system: HOST does not answer as a club/,
    );
    assert.match(await answerTo(200, {}, '{"open":7}'), /does not answer as a club/);
    assert.equal(
      await answerTo(307, { location: "/elsewhere" }, ""),
      "system: The club at HOST cannot be reached.",
    );
  });

  it("passes on only a page's requests about contests", async () => {
    const client = (async (name) => ({ ok: true, value: name })) as never;
    const routes = ["home", "deleteAccount", "deviceToken", "constructor"];
    const answers = await Promise.all(routes.map((route) => forwardToClub(client, route, {})));
    assert.deepEqual(
      answers.map(({ ok }) => ok),
      [true, false, false, false],
    );
  });
});

describe("an attempt for a club", () => {
  function phasesOf(scramble, solution) {
    let phase;
    const moves = movesIn(solution);
    const all = moves.map((_, last) => {
      const state = stateAfter([...movesIn(scramble), ...moves.slice(0, last + 1)], STANDARD_CUBE);
      return (phase = phaseUnderWay(state, phase));
    });
    return all.filter((each, index) => each !== all[index - 1]);
  }

  it("tells its phases in order, by CFOP or Roux", () => {
    assert.deepEqual(phasesOf(SCRAMBLE, STEPS.join(" ")), [
      "Pair 1",
      "Pair 2",
      "Pair 3",
      "Pair 4",
      "OLL",
      "PLL",
    ]);
    const roux = "F D' B2 L r U M' U2 R' U' R U2 r' U R R U R' U R U2 R' M U M' U2 M U' M2 U M'";
    assert.deepEqual(phasesOf(inverseOf(roux), roux), ["Second block", "CMLL", "LSE"]);
  });

  it("is not taken for Roux because its cross made a block by chance", () => {
    const scramble = "U2 D' L L' R2 F2 U' F U F2 U2 L' F2 B2 U D R' D' R D U' F2 U D F'";
    const phases = phasesOf(scramble, cfopSolution(stateAfter(movesIn(scramble), STANDARD_CUBE)));
    assert.deepEqual([phases[0], phases.at(-1)], ["Second block", "PLL"]);
  });

  it("counts its inspection from the club's stamp", () => {
    const attempt = createAttempt({
      size: 3,
      scramble: "R",
      inspects: true,
      inspectsFrom: 5000,
      isDone: () => false,
    });
    assert.deepEqual(
      [4000, 9000].map((now) => startInspection(attempt, now).since),
      [4000, 5000],
    );
  });
});
