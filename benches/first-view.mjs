// `toolfold/terminal` in a new process: how long its import, its first `View` and its first rows take, in ms.
const times = [performance.now()];
const { View } = await import("../web/dist/terminal.js");
times.push(performance.now());
const view = new View();
times.push(performance.now());
view.apply({ type: "call_started", id: "1", tool: "Bash", input: { command: "make" } });
view.liveRows(80);
times.push(performance.now());
console.log(times.slice(1).map((time, index) => time - times[index]).join(" "));
