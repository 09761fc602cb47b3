import assert from "node:assert/strict";
import { findDefinitions } from "./migration_text.ts";

Deno.test("a restated function has its latest text, its first place and its latest comment", () => {
  const latest = "create or replace function private.a() as $$ select ';'; -- it's new\n$$;";
  const definitions = findDefinitions([
    "-- About the file; it's long.\n\n-- About a.\ncreate function private.a() as $$ select 1; $$;\n" +
    "-- About b.\ncreate function private.b() as $$ select 2; $$;\n-- The end; of it.\n",
    `-- Now about b.\ncreate or replace function private.b() as $$ select 3; $$;\n\n${latest}\n`,
  ]);
  assert.deepEqual([...definitions.keys()], ["function private.a", "function private.b"]);
  assert.deepEqual(definitions.get("function private.a"), {
    comment: "-- About a.\n",
    statement: latest,
  });
  assert.equal(definitions.get("function private.b").comment, "-- Now about b.\n");
});

Deno.test("a column keeps its comment, whether it was created with the table or added", () => {
  const definitions = findDefinitions([
    "create table public.t (\n  a int,\n  -- About b.\n  b int\n);\n" +
    "-- About c.\nalter table public.t add column c int;\n" +
    "alter table public.t\n  add d int,\n  -- About e.\n  add e int;\n",
  ]);
  assert.deepEqual(
    [..."abcde"].map((column) => definitions.get(`column public.t.${column}`)?.comment ?? ""),
    ["", "-- About b.\n", "-- About c.\n", "", "-- About e.\n"],
  );
});

Deno.test("`comment on` replaces a comment, and leaves the statement", () => {
  const statement = "create trigger a after insert on public.t execute function private.a();";
  const definitions = findDefinitions([
    `-- A riddle.\n${statement}\n`,
    "comment on trigger a on public.t is\n'It''s plain;\nand long.';\n",
  ]);
  assert.deepEqual([...definitions], [
    ["trigger public.t.a", { comment: "-- It's plain;\n-- and long.\n", statement }],
  ]);
});
