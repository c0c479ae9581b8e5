import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { createOwnerLink } from "../../club/accounts/links.js";
import { tidy } from "../../club/database/tidy.js";
import { unwrap } from "../../core/util/index.js";
import { readAccountLink } from "../../protocol/clubLinks.js";
import { createService } from "../../service/service.js";
import { DAY, enter, joinBy, PASSWORD, postJson, visitor } from "../support/club.js";
import { describeOnEachDatabase } from "../support/testClub.js";
import { memoryPlatform } from "../support/memoryPlatform.js";

const newHandle = () => `h${randomUUID().slice(0, 8)}`;

describeOnEachDatabase("accounts", (club, kind) => {
  const invite = async (uses) =>
    readAccountLink((await club().owner.call("invite", { uses })).link).invitation;
  const joining = (invitation?, handle = newHandle()) => ({ handle, password: PASSWORD, invitation });
  const signIn = ({ handle }, password = PASSWORD) => enter(club().address, "session", { handle, password });

  it("need an invitation that is not used up, expired or revoked, unless the club is open", async () => {
    const { stranger, owner } = club();
    await stranger.isRefused("join", joining(), "forbidden", /need an invitation/);
    await stranger.isRefused("join", joining("made-up"), "forbidden");
    const forTwo = await invite(2);
    const answers = await Promise.all([1, 2, 3, 4].map(() => stranger.tryTo("join", joining(forTwo))));
    assert.equal(answers.filter(({ ok }) => ok).length, 2);

    const old = await invite(1);
    club().wait(7 * DAY);
    await stranger.isRefused("join", joining(old), "forbidden", /expired/);
    const revoked = await invite(1);
    await owner.call("revokeInvitations");
    await stranger.isRefused("join", joining(revoked), "forbidden");
    await owner.call("changeSettings", { isOpen: true });
    const member = await enter(club().address, "members", { handle: newHandle(), isOwner: true });
    assert.deepEqual((await member.call("club")).me, { handle: member.handle, isOwner: false });
    assert.equal(await createOwnerLink(club().server), undefined);
  });

  it("give a handle to one of eight who ask at once, and the others keep their invitation", async () => {
    const [invitation, handle] = [await invite(8), newHandle()];
    const spellings = Array.from({ length: 8 }, (_, index) => (index % 2 ? handle : handle.toUpperCase()));
    const answers = await Promise.all(
      spellings.map((each) => club().stranger.tryTo("join", joining(invitation, each))),
    );
    assert.deepEqual(answers.map((each) => (each.ok ? "ok" : each.code)).sort(), [
      ...Array(7).fill("conflict"),
      "ok",
    ]);
    assert.deepEqual(await club().query(`select "usesLeft" from invitation where token = $1`, invitation), [
      { usesLeft: 7 },
    ]);
    await signIn({ handle });
  });

  it("take handles in any script, and none with markup, spaces or invisible characters", async () => {
    const invitation = await invite(1);
    for (const handle of [
      "<b>x</b>",
      "a b",
      "=1+1",
      "..",
      "a",
      "x".repeat(25),
      "a\u200db",
      "a\u3164",
      "a\u0000b",
      "a'--",
      7,
    ]) {
      const response = await postJson(club().address, "members", joining(invitation, handle as string));
      assert.deepEqual(
        [response.status, (await response.json()).message.slice(0, 7)],
        [400, "handle:"],
        String(handle),
      );
    }
    const member = await club().join(`Zoë.魔方_${kind.length}`);
    const again = await signIn({ handle: ` ZOE\u0308.魔方_${kind.length} ` });
    assert.equal((await again.call("profile", { handle: member.handle })).handle, member.handle);
  });

  it("sign in by a cookie that scripts and other sites cannot use, and say the same for a wrong handle or password", async () => {
    const { handle } = await club().join();
    const response = await postJson(club().address, "session", { handle, password: PASSWORD });
    assert.match(response.headers.get("set-cookie")!, /HttpOnly; SameSite=Lax/);
    assert.equal(await response.text(), "null");
    for (const wrong of [
      { handle, password: "not the password" },
      { handle: "nobody", password: PASSWORD },
    ])
      await club().stranger.isRefused("signIn", wrong, "invalid", /^The handle or the password is wrong\.$/);
    const member = await signIn({ handle });
    await member.call("signOut");
    await member.isRefused("home", {}, "signed-out");
    assert.doesNotMatch(JSON.stringify(await club().query("select * from account")), new RegExp(PASSWORD));
  });

  it("sign in an editor once a member approves its code", async () => {
    const [member, { stranger }] = [await club().join(), club()];
    const [approved, denied, waiting] = await Promise.all([1, 2, 3].map(() => stranger.call("deviceCode")));
    await member.call("answerDevice", { userCode: approved.userCode, isApproved: true });
    await member.call("answerDevice", { userCode: denied.userCode, isApproved: false });
    await club().owner.isRefused("answerDevice", { userCode: denied.userCode, isApproved: true }, "invalid");
    for (let poll = 0; poll < 2; poll++)
      assert.deepEqual(await stranger.call("deviceToken", waiting), { token: null });
    await stranger.isRefused("deviceToken", denied, "invalid", /denied/);

    const editor = visitor(club().address, {
      authorization: `Bearer ${(await stranger.call("deviceToken", approved)).token}`,
    });
    assert.equal((await editor.call("club")).me.handle, member.handle);
    await stranger.isRefused("deviceToken", approved, "invalid", /not waiting/);
    await editor.call("signOut");
    await editor.isRefused("home", {}, "signed-out");
    await member.call("home");
  });

  it("get a new password by the owner's latest link, once, which ends their sessions", async () => {
    const [member, { stranger, owner }] = [await club().join(), club()];
    const resetToken = async () => readAccountLink((await owner.call("resetLink", member)).link).reset;
    const [older, token, password] = [await resetToken(), await resetToken(), "another long password"];
    await stranger.isRefused("resetPassword", { token: older, password }, "invalid", /used, or has expired/);
    await stranger.call("resetPassword", { token, password });
    await stranger.isRefused("resetPassword", { token, password }, "invalid");
    await member.isRefused("home", {}, "signed-out");
    await stranger.isRefused("signIn", { handle: member.handle, password: PASSWORD }, "invalid");

    const [phone, desk] = [await signIn(member, password), await signIn(member, password)];
    await desk.isRefused(
      "changePassword",
      { current: "a wrong one", password: PASSWORD },
      "invalid",
      /password is wrong/,
    );
    await desk.call("changePassword", { current: password, password: PASSWORD });
    await phone.isRefused("home", {}, "signed-out");
    await signIn(member);
  });

  it("are kept out while suspended", async () => {
    const [member, { stranger, owner }] = [await club().join(), club()];
    const code = await stranger.call("deviceCode");
    await member.call("answerDevice", { userCode: code.userCode, isApproved: true });
    await owner.call("suspend", { handle: member.handle, isSuspended: true });
    const editor = visitor(club().address, {
      authorization: `Bearer ${(await stranger.call("deviceToken", code)).token}`,
    });
    for (const each of [member, editor]) await each.isRefused("home", {}, "signed-out");
    await stranger.isRefused(
      "signIn",
      { handle: member.handle, password: PASSWORD },
      "forbidden",
      /suspended/,
    );
    await owner.isRefused("suspend", { handle: "owner", isSuspended: true }, "invalid");
    await owner.call("suspend", { handle: member.handle, isSuspended: false });
    await (await signIn(member)).call("home");
  });

  it("export as a history that Algsmith merges, and leave nothing behind when deleted", async () => {
    const [member, rival] = await club().members(2);
    await club().solve(member, 12_340);
    const entry = { contest: "challenge", round: (await member.call("challenge", rival)).id };
    for (const each of [member, rival]) await club().solve(each, 9000, entry);
    await member.call("visitRoom", await member.call("createRoom"));
    const { text } = await member.call("exportAccount");
    const service = createService(memoryPlatform());
    const merged = unwrap(await service.request("algsmith/practice", { type: "merge", text }));
    const view = unwrap(await service.request("algsmith/practice", { type: "list", list: "club", rows: 5 }));
    assert.deepEqual([merged.added, merged.faulty, merged.missing, view.list.name], [2, 0, 0, "Club"]);
    assert.deepEqual(
      view.summary.rows.map(({ time }) => time),
      ["9.00", "12.34"],
    );

    const [{ id }] = await club().query("select id from member where name = $1", member.handle);
    await member.isRefused("deleteAccount", { password: "a wrong one" }, "invalid", /password is wrong/);
    await member.call("deleteAccount", { password: PASSWORD });
    await member.isRefused("home", {}, "signed-out");
    for (const { tablename } of await club().query(
      "select tablename from pg_tables where schemaname = 'public'",
    ))
      assert.deepEqual(
        await club().query(`select * from "${tablename}" as t where t::text like $1`, `%${id}%`),
        [],
        tablename,
      );
    assert.equal((await rival.call("home")).challenges[0].rival, null);
    await joinBy((await club().owner.call("invite", { uses: 1 })).link, member.handle);
  });

  it("lose only what has expired when the database is tidied", async () => {
    const [live, dead] = [await invite(1), await invite(1)];
    await club().query(`update invitation set "expiresAt" = now() - interval '1 day' where token = $1`, dead);
    await tidy(club().server.db, Date.now(), kind === "PGlite");
    assert.deepEqual(await club().query("select token from invitation where token in ($1, $2)", live, dead), [
      { token: live },
    ]);
    await club().owner.call("home");
  });
});
