import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { isChallengeFragment, practicePageAt, webChallengeLink } from "../../../client/challengeLinks.js";
import { unwrap } from "../../../core/util/index.js";
import { decodeChallenge, encodeChallenge } from "../../../service/practice/links.js";
import { addressOf } from "../../../webview/app/pages.js";
import { failureOf } from "../../support/failures.js";

describe("a challenge link to the web app", () => {
  const released = readFileSync("test/fixtures/formats/challenge.txt", "utf8").trim();
  const challenge = unwrap(decodeChallenge(released));
  const payload = encodeChallenge(challenge);
  const link = webChallengeLink(new URL("https://cubes.example/app/practice.html?from=chat#old"), payload);

  it("has its payload in the fragment, where 0.1.0 finds it too", () => {
    const { origin, pathname, search, hash } = new URL(link);
    assert.equal(origin + pathname + search, "https://cubes.example/app/practice.html");
    assert.ok(isChallengeFragment(hash) && !isChallengeFragment("#challenges"));
    const readByRelease = inflateSync(Buffer.from(link.slice(link.lastIndexOf("?") + 1), "base64url"));
    assert.deepEqual(JSON.parse(readByRelease.toString()), challenge);
  });

  it("is read in every form in which it may be pasted", () => {
    const editorLink = `vscode-insiders://algsmith.algsmith/challenge?${payload}`;
    for (const text of [
      payload,
      link,
      editorLink,
      `<${link}>.`,
      link.replace("#", "?fbclid=abc#"),
      link.replace(/.{60}/g, "$&\r\n> "),
      `https://vscode.dev/redirect?url=${encodeURIComponent(editorLink)}`,
      `https://mail.example/?url=${encodeURIComponent(link)}&data=05%7C01`,
      ...["a", "ab", "abc", "abcd"].map((word) => `Up for a challenge? ${link} Can you beat ${word}?`),
    ])
      assert.deepEqual(unwrap(decodeChallenge(text)), challenge, text);
  });

  it("goes to the Practice page, whichever of the app's addresses is set", () => {
    for (const address of ["", "/", "/index.html", "/solver.html?a#b"]) {
      const made = webChallengeLink(
        unwrap(practicePageAt(`https://me:secret@cubes.example/app${address}`)),
        "x",
      );
      assert.equal(made, `https://cubes.example/app/${addressOf("practice")}#challenge?x`);
    }
    assert.equal(unwrap(practicePageAt("http://localhost:8080")).href, "http://localhost:8080/practice.html");
    for (const address of [
      "cubes.example",
      "localhost:8080",
      "javascript:alert(1)",
      "file:///app/",
      "https://",
    ])
      assert.match(failureOf(practicePageAt(address)), /starts with https/);
  });
});
