import assert from "node:assert/strict";
import iconv from "iconv-lite";
import { readTextFile, TextFile } from "../../../service/exchange/encoding.js";

describe("a text file", () => {
  it("is read and written as iconv does, under the names that iconv takes", async () => {
    for (const [text, names] of Object.entries({
      "Züge’": "utf8 UTF-8 utf16le utf-16-be windows1252 win1252 cp1252 1252 macroman",
      Züge: "latin1 iso-8859-15 ISO8859-2",
      Случай: "windows-1251 cp866 koi8r koi8-u",
      ケース: "cp932 shiftjis sjis Shift_JIS eucjp",
      公式: "gbk cp936 gb18030 big5 cp950 big5hkscs",
      공식: "cp949 euckr",
    }))
      for (const name of names.split(" ")) {
        const file = await readTextFile(iconv.encode(`${text}\nR U`, name), name);
        assert.deepEqual([file.text, file.warning], [`${text}\nR U`, undefined], name);
        assert.deepEqual(Buffer.from(file.encode(`F\n${text}`)), iconv.encode(`F\n${text}`, name), name);
      }
  });

  it("takes the byte order of plain UTF-16 from the file", () => {
    for (const order of ["utf16le", "utf16be"])
      for (const addBOM of [true, false])
        assert.equal(new TextFile(iconv.encode("R U", order, { addBOM }), "utf-16").text, "R U");
  });

  it("is not written if a byte or a new character would be lost", async () => {
    const write = async (latin1, name, text) =>
      (await readTextFile(Buffer.from(latin1, "latin1"), name)).encode(text);
    await assert.rejects(write("R\nU\n\x82\n", "shift_jis", "R"), /line 3 has bytes/);
    // A second code for a character that has one already.
    await assert.rejects(write("R\n\x87\x90", "shift_jis", "R"), /line 2 has bytes/);
    await assert.rejects(write("R\0\n\0U", "utf-16le", "R"), /line 2 has bytes/);
    await assert.rejects(write("R", "windows-1251", "Zoé"), /a character that windows-1251 lacks/);
  });
});
