import assert from "node:assert/strict";
import { FOLLOW, FOLLOWING } from "../../../protocol/wire/snapshot.ts";
import { GROW_HANDLING } from "../../modes/grow/gear.ts";
import { Session } from "./session.ts";
import { Match, odometer, OTHER, OWN } from "./testing/match.ts";

const createSession = (send) => new Session(GROW_HANDLING, send, { steers: false });

function follow(match, id, following) {
  match.tell((out) => FOLLOW.write(out, id, FOLLOWING.indexOf(following)));
  match.play(300);
}

Deno.test("a spectator sends nothing, and sees its snake where the arena has had it", () => {
  const match = new Match({ createSession, roundTripMs: 200 }), { session } = match;
  match.play(1000);
  const { own, steered } = session.cast, moved = odometer(own);
  session.controls.mouse(100, 0, true);
  match.play(1000, () => assert.ok(moved() > 0 && own.point <= own.snake.trail.head));
  assert.ok(own.point < own.snake.trail.head, "behind the newest snapshot");
  assert.deepEqual([steered, match.inputs, session.runSoFar.value], [undefined, [], undefined]);
});

Deno.test("a spectator follows a snake until its end is shown, and has no run to end", () => {
  const match = new Match({ createSession }), { session } = match, followedAtEnd = [];
  match.play(1000);
  session.onEnd = (actor) => followedAtEnd.push(actor === session.cast.own);
  match.end(OWN);
  match.play(1000);
  assert.deepEqual([followedAtEnd, session.cast.own], [[true], undefined]);
  assert.deepEqual([session.life.value.state, session.followed.value.id], ["waiting", OWN]);
});

Deno.test("a dead player who follows another keeps their run, and can play again", () => {
  const match = new Match(), { session } = match;
  match.play(1000);
  match.end(OWN);
  match.play(300);
  follow(match, OTHER, "chosen");
  assert.deepEqual([session.watching.value, session.cast.own.snake.profile.id], [true, OTHER]);
  assert.equal(session.cast.steered, undefined);
  match.store(1);
  match.play(300);
  assert.deepEqual([session.life.value.run.storage, session.ownName.value], ["saved", "A"]);

  follow(match, OWN, "own");
  session.respawn();
  match.play(500);
  assert.deepEqual([session.watching.value, session.life.value.state], [false, "alive"]);
  assert.equal(session.cast.steered.snake.profile.id, OWN);
});
