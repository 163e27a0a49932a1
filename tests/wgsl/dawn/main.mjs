// Serves check_wgsl.py: node main.mjs WEBGPU_FOLDER validate|run. Each line of input is a request in JSON, and gets
// one line in reply: {} for success, or else an `error`, or why it was `skipped`.
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

import { Unrunnable } from './resources.mjs';
import { runJob } from './run.mjs';

const [folder, mode] = process.argv.slice(2);
const { create, globals } = await import(pathToFileURL(join(folder, 'index.js')));
Object.assign(globalThis, globals);

// Without Tint's clamping, an index beyond a buffer does what it does in the SPIR-V. Dawn goes away with `gpu`.
globalThis.gpu = create(mode === 'validate' ? ['backend=null'] : ['backend=vulkan', 'enable-dawn-features=disable_robustness']);
const adapter = await globalThis.gpu.requestAdapter();
if (!adapter) {
  console.log(JSON.stringify({ error: 'Dawn finds no adapter' }));
  process.exit(1);
}
const requiredLimits = {};
for (const limit in adapter.limits) requiredLimits[limit] = adapter.limits[limit];
const device = await adapter.requestDevice({ requiredFeatures: [...adapter.features], requiredLimits });

async function validate({ text }) {
  const { messages } = await device.createShaderModule({ code: text }).getCompilationInfo();
  const first = messages.find((message) => message.type === 'error');
  if (first) throw new Error(`line ${first.lineNum}: ${first.message}`);
}

async function answer(request) {
  let reply = {};
  device.pushErrorScope('validation');
  try {
    await (mode === 'validate' ? validate(request) : runJob(device, request));
  } catch (error) {
    reply = error instanceof Unrunnable ? { skipped: error.message } : { error: error.message };
  }
  const invalid = await device.popErrorScope();
  return invalid && !reply.skipped && (mode === 'run' || !reply.error) ? { error: invalid.message } : reply;
}

console.log('{}');
for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(await answer(JSON.parse(line))));
}
process.exit(0);
