// Runs WGSL on what `compare_modules --export` wrote to a folder, and writes results.bin there.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { DeviceBuffer, DeviceTexture, makeSampler, Unrunnable } from './resources.mjs';
import { aroundFragment, aroundVertex, CAPTURE } from './stages.mjs';

const DECLARATION = /@group\((\d+)\)\s*@binding\((\d+)\)\s*var(?:<[^>]*>)?\s*(\w+)\s*:\s*([^;]+);/g;

/** The resources that the code mentions. An automatic layout has no others. */
function usedResources(text) {
  return [...text.matchAll(DECLARATION)]
    .map(([, group, binding, name, type]) => ({ group: Number(group), binding: Number(binding), name, type }))
    .filter(({ name }) => new RegExp(`(?<![.\\w]|struct )${name}\\b(?!\\s*:)`).test(text));
}

function overridesOf(text, specs) {
  const constants = {};
  for (const [, id, type] of text.matchAll(/@id\((\d+)\)\s*override \w+\s*:\s*(\w+)/g)) {
    if (!(id in specs)) continue;
    const { buffer } = Uint32Array.of(specs[id]);
    constants[id] = new (type === 'f32' ? Float32Array : type === 'i32' ? Int32Array : Uint32Array)(buffer)[0];
  }
  return constants;
}

class Job {
  /** `slots` are shaderkit's: they say which of the module's resources each name stands for. */
  constructor(device, { text, stage, slots }, plan) {
    Object.assign(this, { device, text, stage, slots, plan });
    this.objects = new Map(); // By region.
    this.entries = []; // By group.
    for (const used of usedResources(text)) this.bind(used, this.resourceFor(used));
    if (stage === 'comp') this.makeComputePipeline();
    else this.makeRenderPipeline();
    this.groups = Array.from(this.entries, (entries, group) =>
      entries && device.createBindGroup({ layout: this.pipeline.getBindGroupLayout(group), entries }));
  }

  bind({ group, binding }, resource) {
    if (group >= this.device.limits.maxBindGroups) throw new Unrunnable('over a limit of WebGPU');
    (this.entries[group] ??= []).push({ binding, resource });
  }

  objectFor(index, { type } = {}) {
    const region = this.plan.regions[index];
    if (!this.objects.has(index)) {
      const isMeasured = new RegExp(`struct ${type}\\s*{[^}]*(?<!,\\s*\\d+)>,\\s*}`).test(this.text);
      const made = region.image
        ? new DeviceTexture(this.device, region, type)
        : new DeviceBuffer(this.device, region.size, isMeasured);
      this.objects.set(index, made);
    }
    return this.objects.get(index);
  }

  resourceFor(used) {
    if (used.name === 'sk_draw_bases') return (this.bases = new DeviceBuffer(this.device, 8)).resource();
    const slot = this.slots.find(({ name }) => name === used.name);
    if (slot.set !== used.group || slot.binding !== used.binding) {
      throw new Error(`${used.name} is not where its slot says`);
    }
    if (slot.kind === 'push_constants') return this.objectFor(this.plan.push_constants, used).resource();
    const { regions } = this.plan.bindings.find(
      ({ set, binding }) => set === slot.source.set && binding === slot.source.binding);
    const element = slot.component ?? 0;
    const index = regions[element % regions.length];
    if (slot.kind !== 'sampler') return this.objectFor(index, used).resource();
    return makeSampler(this.device, used.type, slot.source.binding + element, this.plan.regions[index]);
  }

  stageOf(code) {
    return { module: this.device.createShaderModule({ code }), constants: overridesOf(code, this.plan.specs) };
  }

  makeComputePipeline() {
    this.pipeline = this.device.createComputePipeline({ layout: 'auto', compute: this.stageOf(this.text) });
  }

  makeRenderPipeline() {
    const { device, plan } = this;
    const around = (this.stage === 'vert' ? aroundVertex : aroundFragment)(this.text, plan);
    const formats = { f32: 'float32x4', i32: 'sint32x4', u32: 'uint32x4' };
    const attributes = plan.attributes.map(({ type }, index) => (
      { format: formats[type], offset: index * 16, shaderLocation: around.locations[index] }));
    if (plan.outputs.length) this.bind(CAPTURE, this.objectFor(plan.capture).resource());
    this.vertices = attributes.length ? this.objectFor(plan.vertices).handle : null;
    this.target = device.createTexture({
      size: [plan.frame_side, plan.frame_side],
      format: 'r8unorm',
      usage: GPUTextureUsage.RENDER_ATTACHMENT,
    });
    this.pipeline = device.createRenderPipeline({
      layout: 'auto',
      vertex: {
        ...this.stageOf(around.vertex),
        buffers: this.vertices ? [{ arrayStride: attributes.length * 16, attributes }] : [],
      },
      fragment: { ...this.stageOf(around.fragment), targets: [{ format: this.target.format, writeMask: 0 }] },
      primitive: { topology: around.topology },
    });
  }

  submit({ workgroups, instance }) {
    this.bases?.upload(Buffer.from(Uint32Array.of(0, instance).buffer));
    const encoder = this.device.createCommandEncoder();
    const pass = this.target
      ? encoder.beginRenderPass({
        colorAttachments: [{ view: this.target.createView(), loadOp: 'clear', storeOp: 'store' }],
      })
      : encoder.beginComputePass();
    pass.setPipeline(this.pipeline);
    this.groups.forEach((group, index) => group && pass.setBindGroup(index, group));
    if (this.vertices) pass.setVertexBuffer(0, this.vertices);
    if (this.target) pass.draw(this.plan.vertex_count, 1, 0, instance);
    else pass.dispatchWorkgroups(...workgroups);
    pass.end();
    this.device.queue.submit([encoder.finish()]);
  }

  /** Returns the regions that the harness wants back. One that the text never mentions stays as it was. */
  async run(settings, regions) {
    for (const [index, object] of this.objects) object.upload(regions[index]);
    this.submit(settings);
    const results = [];
    for (const [index, { returned }] of this.plan.regions.entries()) {
      if (returned) results.push((await this.objects.get(index)?.download()) ?? regions[index]);
    }
    return results;
  }

  destroy() {
    for (const { handle } of this.objects.values()) handle.destroy();
  }
}

export async function runJob(device, request) {
  const plan = JSON.parse(readFileSync(join(request.folder, 'plan.json')));
  const inputs = readFileSync(join(request.folder, 'inputs.bin'));
  const job = new Job(device, request, plan);
  const results = [];
  let offset = 0;
  for (const settings of plan.runs) {
    const regions = plan.regions.map(({ size }) => inputs.subarray(offset, (offset += size)));
    results.push(...(await job.run(settings, regions)));
  }
  job.destroy();
  writeFileSync(join(request.folder, 'results.bin'), Buffer.concat(results));
}
