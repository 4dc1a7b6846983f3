// A bot with no library: one line in, one line out.
const beatenBy = {rock: "paper", paper: "scissors", scissors: "rock"};

function answer({turn}) {
  if (!turn) return {};
  if (turn.foe) return {throw: beatenBy[turn.foe.throws.at(-1) ?? "rock"]};
  const goal = turn.storm?.next ?? turn.me;
  const [dx, dy] = [goal.x - turn.me.x, goal.y - turn.me.y];
  if (turn.tick % 24 < 12) return {step: dx > 0 ? "east" : "west"};
  return {step: dy > 0 ? "south" : "north"};
}

require("readline").createInterface({input: process.stdin})
  .on("line", line => console.log(JSON.stringify(answer(JSON.parse(line)))));
