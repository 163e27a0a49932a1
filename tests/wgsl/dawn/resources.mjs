// The WebGPU objects behind the regions of a plan of the differential harness.

/** The harness asks for what WebGPU cannot give. That says nothing about the text. */
export class Unrunnable extends Error {}

// By Vulkan's numbers.
const FORMATS = {
  37: 'rgba8unorm', 38: 'rgba8snorm', 41: 'rgba8uint', 42: 'rgba8sint', 95: 'rgba16uint', 96: 'rgba16sint',
  97: 'rgba16float', 98: 'r32uint', 99: 'r32sint', 100: 'r32float', 101: 'rg32uint', 102: 'rg32sint',
  103: 'rg32float', 107: 'rgba32uint', 108: 'rgba32sint', 109: 'rgba32float', 126: 'depth32float',
};
const ROW_ALIGNMENT = 256;

function roundUp(number, step) {
  return Math.ceil(number / step) * step;
}

async function readBack(device, size, record) {
  const staging = device.createBuffer({ size, usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ });
  const encoder = device.createCommandEncoder();
  record(encoder, staging);
  device.queue.submit([encoder.finish()]);
  await staging.mapAsync(GPUMapMode.READ);
  const bytes = Buffer.from(staging.getMappedRange().slice(0));
  staging.destroy();
  return bytes;
}

export class DeviceBuffer {
  /** A struct's size is rounded up in WGSL, but the length of a run-time array must stay what it is. */
  constructor(device, size, isMeasured = false) {
    const { STORAGE, UNIFORM, VERTEX, COPY_SRC, COPY_DST } = GPUBufferUsage;
    this.device = device;
    this.size = size;
    this.handle = device.createBuffer({
      size: roundUp(size, isMeasured ? 4 : 16),
      usage: STORAGE | UNIFORM | VERTEX | COPY_SRC | COPY_DST,
    });
  }

  resource() {
    return { buffer: this.handle };
  }

  upload(bytes) {
    this.device.queue.writeBuffer(this.handle, 0, Buffer.concat([bytes], this.handle.size));
  }

  async download() {
    const { handle } = this;
    const bytes = await readBack(this.device, handle.size, (encoder, staging) =>
      encoder.copyBufferToBuffer(handle, 0, staging, 0, handle.size));
    return bytes.subarray(0, this.size);
  }
}

const DEPTH_COPY = `
  @group(0) @binding(0) var source: texture_2d<f32>;
  @vertex fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
    return vec4f(f32(i & 1) * 4 - 1, f32(i & 2) * 2 - 1, 0, 1);
  }
  @fragment fn copy(@builtin(position) place: vec4f) -> @builtin(frag_depth) f32 {
    return textureLoad(source, vec2i(place.xy), 0).x;
  }`;
let depthCopy;

export class DeviceTexture {
  /** `type` is as the text declares it. */
  constructor(device, { format, image }, type) {
    const { TEXTURE_BINDING, STORAGE_BINDING, RENDER_ATTACHMENT, COPY_SRC, COPY_DST } = GPUTextureUsage;
    const isStorage = type.includes('storage');
    this.device = device;
    this.image = image;
    this.format = FORMATS[format];
    this.dimension = type.match(/(1d|2d|3d|cube)(_array)?/)[0].replace('_', '-');
    if (type.includes('multisampled')) throw new Unrunnable('multisampled texture of 32-bit numbers');
    if (this.dimension === '1d' && image.levels > 1) throw new Unrunnable('1D texture with levels');
    if (!this.format || (type.includes('read_write') && !this.format.startsWith('r32'))) {
      throw new Unrunnable('storage format that the adapter lacks');
    }
    this.isDepth = this.format === 'depth32float';
    const shape = {
      size: this.extent(0),
      dimension: ['1d', '3d'].includes(this.dimension) ? this.dimension : '2d',
      mipLevelCount: image.levels,
      usage: (isStorage ? STORAGE_BINDING : TEXTURE_BINDING) | COPY_SRC | COPY_DST,
    };
    this.handle = device.createTexture({
      ...shape,
      format: this.format,
      usage: this.isDepth ? TEXTURE_BINDING | RENDER_ATTACHMENT : shape.usage,
    });
    this.filled = this.isDepth ? device.createTexture({ ...shape, format: 'r32float' }) : this.handle;
  }

  extent(level) {
    const [width, height, depth] = this.image.extent.map((side) => Math.max(side >> level, 1));
    return [width, height, depth * this.image.layers];
  }

  resource() {
    return this.handle.createView({ dimension: this.dimension });
  }

  upload(bytes) {
    for (let mipLevel = 0, offset = 0; mipLevel < this.image.levels; mipLevel++) {
      const size = this.extent(mipLevel);
      const layout = { offset, bytesPerRow: size[0] * this.image.texel_bytes, rowsPerImage: size[1] };
      this.device.queue.writeTexture({ texture: this.filled, mipLevel }, bytes, layout, size);
      offset += layout.bytesPerRow * size[1] * size[2];
    }
    if (this.isDepth) this.drawDepths();
  }

  /** Nothing can be copied into a depth texture of floats. */
  drawDepths() {
    const { device } = this;
    if (!depthCopy) {
      const module = device.createShaderModule({ code: DEPTH_COPY });
      depthCopy = device.createRenderPipeline({
        layout: 'auto',
        vertex: { module },
        fragment: { module, targets: [] },
        depthStencil: { format: this.format, depthWriteEnabled: true, depthCompare: 'always' },
      });
    }
    const encoder = device.createCommandEncoder();
    for (let baseMipLevel = 0; baseMipLevel < this.image.levels; baseMipLevel++) {
      for (let baseArrayLayer = 0; baseArrayLayer < this.image.layers; baseArrayLayer++) {
        const slice = { dimension: '2d', baseMipLevel, mipLevelCount: 1, baseArrayLayer, arrayLayerCount: 1 };
        const view = this.handle.createView(slice);
        const pass = encoder.beginRenderPass({
          colorAttachments: [],
          depthStencilAttachment: { view, depthLoadOp: 'clear', depthClearValue: 0, depthStoreOp: 'store' },
        });
        const entries = [{ binding: 0, resource: this.filled.createView(slice) }];
        pass.setPipeline(depthCopy);
        pass.setBindGroup(0, device.createBindGroup({ layout: depthCopy.getBindGroupLayout(0), entries }));
        pass.draw(3);
        pass.end();
      }
    }
    device.queue.submit([encoder.finish()]);
  }

  async download() {
    const size = this.extent(0);
    const rowBytes = size[0] * this.image.texel_bytes;
    const bytesPerRow = roundUp(rowBytes, ROW_ALIGNMENT);
    const rows = size[1] * size[2];
    const bytes = await readBack(this.device, bytesPerRow * rows, (encoder, buffer) =>
      encoder.copyTextureToBuffer({ texture: this.handle }, { buffer, bytesPerRow, rowsPerImage: size[1] }, size));
    return Buffer.concat(Array.from({ length: rows }, (_, row) => bytes.subarray(row * bytesPerRow).subarray(0, rowBytes)));
  }
}

/** As the harness makes them: neighbours wrap differently, so that using the wrong one shows. */
export function makeSampler(device, type, number, region) {
  const filter = /int$/.test(FORMATS[region?.format] ?? '') ? 'nearest' : 'linear';
  const wrap = number % 2 ? 'mirror-repeat' : 'repeat';
  return device.createSampler({
    magFilter: filter,
    minFilter: filter,
    mipmapFilter: filter,
    addressModeU: wrap,
    addressModeV: wrap,
    addressModeW: wrap,
    compare: type === 'sampler_comparison' ? 'less' : undefined,
  });
}
