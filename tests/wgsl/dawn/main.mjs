// Serves check_wgsl.py: node main.mjs WEBGPU_FOLDER validate|run|run-clamped. Each line of input is a request in JSON, and gets
// one line in reply: {} for success, or else an `error`, or why it was `skipped`.
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

import { Unrunnable } from './resources.mjs';
import { runJob } from './run.mjs';
import { portsOfEntry } from './stages.mjs';

const [folder, mode] = process.argv.slice(2);
const { create, globals } = await import(pathToFileURL(join(folder, 'index.js')));
Object.assign(globalThis, globals);

// Without Tint's clamping, an index beyond a buffer does what it does in the SPIR-V. Dawn goes away with `gpu`.
const FLAGS = {
  validate: ['backend=null'],
  run: ['backend=vulkan', 'enable-dawn-features=disable_robustness'],
  'run-clamped': ['backend=vulkan'],
};
globalThis.gpu = create(FLAGS[mode]);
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

/** Makes a pipeline of two texts as they are, which checks that their varyings and bindings agree. */
function pair({ vertex, fragment }) {
  const formats = { f: 'float32x4', h: 'float32x4', i: 'sint32x4', u: 'uint32x4' };
  const attributes = portsOfEntry(vertex).inputs.filter(({ location }) => location !== undefined)
    .map(({ location, kind }) => ({ format: formats[kind], offset: 0, shaderLocation: location }));
  const targets = [];
  for (const { location, kind } of portsOfEntry(fragment).outputs) {
    if (location !== undefined) targets[location] = { format: { i: 'r32sint', u: 'r32uint' }[kind] ?? 'r16float' };
  }
  device.createRenderPipeline({
    layout: 'auto',
    vertex: { module: device.createShaderModule({ code: vertex }), buffers: [{ arrayStride: 16, attributes }] },
    fragment: { module: device.createShaderModule({ code: fragment }), targets: Array.from(targets, (one) => one ?? null) },
    depthStencil: { format: 'depth32float', depthWriteEnabled: true, depthCompare: 'less' },
  });
}

async function answer(request) {
  let reply = {};
  device.pushErrorScope('validation');
  try {
    await (request.folder ? runJob(device, request) : request.vertex ? pair(request) : validate(request));
  } catch (error) {
    reply = error instanceof Unrunnable ? { skipped: error.message } : { error: error.message };
  }
  const invalid = await device.popErrorScope();
  return invalid && !reply.skipped && (request.folder || !reply.error) ? { error: invalid.message } : reply;
}

console.log('{}');
for await (const line of createInterface({ input: process.stdin })) {
  // Dawn's own warnings may have left a line unfinished.
  console.log(`\n${JSON.stringify(await answer(JSON.parse(line)))}`);
}
process.exit(0);
