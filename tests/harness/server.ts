import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** Serves a folder on a free port with the server behind `cargo xtask serve`. */
export async function host(dir: string, ...options: string[]) {
  const [program, ...prefix] = process.env.XTASK ? [process.env.XTASK] : ["cargo", "xtask"];
  const server = spawn(program, [...prefix, "host", dir, "--port", "0", ...options], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  for await (const line of createInterface(server.stdout)) {
    const url = line.match(/http:\S+/)?.[0];
    if (url) return { url, stop: () => server.kill() };
  }
  throw new Error(`cannot serve ${dir}`);
}
