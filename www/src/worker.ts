// The site's worker: passes each request to crates/js, and its reply back.

import { type Bindings, createBindings, wasmUrl } from "wasm:js";

export interface WorkerRequest {
  id: number;
  feature: string;
  json: string;
  buffers?: Uint8Array[];
}

export type WorkerReply = { id: number } & (
  | { json: string; buffers: Uint8Array[] }
  | { progress: [done: number, total: number] }
  | { error: string }
);

const PROGRESS_INTERVAL_MS = 50;

let engine: Promise<Bindings> | undefined;

addEventListener("message", async ({ data }: MessageEvent<WorkerRequest>) => {
  const { id, feature, json, buffers = [] } = data;
  try {
    engine ??= start();
    const { work } = await engine;
    const attachments: Uint8Array[] = [];
    const reply = work(feature, json, buffers, attachments, progressReporter(id));
    const transfer = attachments.map(({ buffer }) => buffer);
    send({ id, json: reply, buffers: attachments }, transfer);
  } catch (error) {
    // Rust refuses with a plain Error. Anything else, such as a panic, spoils the instance.
    const refused = error instanceof Error && error.constructor === Error;
    if (!refused) engine = undefined;
    send({ id, error: refused ? error.message : `The background work stopped (${error}).` });
  }
});

async function start(): Promise<Bindings> {
  const bindings = createBindings();
  await bindings.default({ module_or_path: wasmUrl });
  return bindings;
}

function progressReporter(id: number): (done: number, total: number) => void {
  let lastSent = Number.NEGATIVE_INFINITY;
  return (done, total) => {
    if (performance.now() - lastSent < PROGRESS_INTERVAL_MS) return;
    lastSent = performance.now();
    send({ id, progress: [done, total] });
  };
}

function send(reply: WorkerReply, transfer: Transferable[] = []): void {
  postMessage(reply, { transfer });
}
