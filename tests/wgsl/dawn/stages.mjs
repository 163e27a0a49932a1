// Surrounds a vertex or fragment shader as the differential harness does. A new entry point, with the same inputs,
// calls the real one and sends its outputs to the capture buffer, matched by the attributes that the text gives them.

export const CAPTURE = { group: 0, binding: 999 };
const CAPTURE_BUFFER = `@group(${CAPTURE.group}) @binding(${CAPTURE.binding})
  var<storage, read_write> test_capture: array<u32>;`;
const BUILT_INS = {
  position: 'Position',
  clip_distances: 'ClipDistance',
  frag_depth: 'FragDepth',
  sample_mask: 'SampleMask',
};
const PORT = /((?:@\w+(?:\([^)]*\))?\s*)+)(\w+)\s*:\s*(array<[^>]*>|\w+)/g;

function portsOf(list) {
  return [...list.matchAll(PORT)].map(([whole, attributes, name, type]) => {
    const location = attributes.match(/@location\((\d+)\)/)?.[1];
    const kind = type.startsWith('vec') ? type[4] : type[0];
    return { whole, attributes, name, type, kind, location: location && Number(location) };
  });
}

function plainly(ports) {
  return ports.map(({ name, type }) => `${name}: ${type}`).join(', ');
}

export function portsOfEntry(text) {
  const [signature, list] = text.match(/@(?:vertex|fragment)\s*fn \w+\(([^{]*)\)(?=\s*(?:->|\{))/);
  const [struct, members] = text.match(/struct sk_outputs\s*\{([^}]*)\}/) ?? ['', ''];
  return { signature, struct, inputs: portsOf(list), outputs: portsOf(members) };
}

/** The text with its entry point as the function `test_body`, and what its attributes said. */
function withoutEntry(text) {
  const { signature, struct, inputs, outputs } = portsOfEntry(text);
  let plain = text.replace(signature, `fn test_body(${plainly(inputs)})`);
  if (struct) plain = plain.replace(struct, `struct sk_outputs { ${plainly(outputs)} }`);
  return { plain, inputs, outputs };
}

/** Each scalar output's bits, by the harness's name for it. */
function scalarsOf(outputs) {
  const scalars = new Map([['PointSize[0]', 'bitcast<u32>(1f)']]);
  for (const { attributes, name, type, location } of outputs) {
    const count = Number(type.match(/^vec(\d)|(\d+)>$/)?.slice(1).find(Boolean) ?? 1);
    const builtIn = BUILT_INS[attributes.match(/@builtin\((\w+)\)/)?.[1]];
    const index = attributes.includes('@blend_src(1)') ? ' index 1' : '';
    for (let lane = 0; lane < count; lane++) {
      const scalar = `test_out.${name}${/^(vec|array)/.test(type) ? `[${lane}]` : ''}`;
      const key = builtIn ? `${builtIn}[${lane}]` : `location ${location}.${'xyzw'[lane]}${index}`;
      scalars.set(key, `bitcast<u32>(${/^(f16|vec\dh)/.test(type) ? `f32(${scalar})` : scalar})`);
    }
  }
  return scalars;
}

/** The name of a built-in input, which is added if the shader has none. */
function builtIn(inputs, which, type) {
  const known = inputs.find(({ attributes }) => attributes.includes(`@builtin(${which})`));
  if (!known) inputs.push({ whole: `@builtin(${which}) test_${which}: ${type}` });
  return known?.name ?? `test_${which}`;
}

function call({ inputs, outputs }) {
  return `${outputs.length ? 'let test_out = ' : ''}test_body(${inputs.map(({ name }) => name).join(', ')});`;
}

function parameters({ inputs }) {
  return inputs.map(({ whole }) => whole).join(', ');
}

function storeRow(plan, row, words) {
  const first = `${plan.header_words} + (${row}) * ${words.length}`;
  return words.map((word, column) => `test_capture[${first} + ${column}] = ${word};`).join('\n');
}

function columnsOf(plan, outputs) {
  const scalars = scalarsOf(outputs);
  return plan.outputs.map((name) => scalars.get(name) ?? '0u');
}

/** Passes the plan's attributes on, with the types and interpolation that the fragment shader declares. */
function feedingShader(plan, inputs) {
  const varyings = inputs.filter(({ location }) => location !== undefined);
  const values = varyings.map(({ location, type, kind }) => {
    const index = plan.attributes.findLastIndex((attribute) => attribute.location === location);
    const bits = `bitcast<vec4<${kind === 'h' ? 'f' : kind}32>>(a${index})`;
    return `${type}(${bits}.${'xyzw'.slice(0, Number(type.match(/^vec(\d)/)?.[1] ?? 1))})`;
  });
  const attributes = plan.attributes.map(({ type }, index) => `@location(${index}) a${index}: vec4<${type}>`);
  return `${varyings.some(({ type }) => /f16|h$/.test(type)) ? 'enable f16;' : ''}
    struct test_varyings { @builtin(position) test_position: vec4f, ${varyings.map(({ whole }) => whole).join(', ')} }
    @vertex fn main(${attributes.join(', ')}) -> test_varyings {
      return test_varyings(a0 * vec4f(1, -1, 1, 1), ${values.join(', ')});
    }`;
}

export function aroundFragment(text, plan) {
  const entry = withoutEntry(text);
  const body = call(entry);
  const pixel = builtIn(entry.inputs, 'position', 'vec4f');
  const row = `u32(${pixel}.y) * ${plan.frame_side} + u32(${pixel}.x)`;
  return {
    vertex: feedingShader(plan, entry.inputs),
    fragment: `${entry.plain} ${CAPTURE_BUFFER}
      @fragment fn test_main(${parameters(entry)}) { ${body} ${storeRow(plan, row, columnsOf(plan, entry.outputs))} }`,
    locations: plan.attributes.map((_, index) => index),
    topology: 'triangle-list',
  };
}

/** A vertex shader cannot write to a buffer, so each vertex is a point that carries its outputs to a pixel. */
export function aroundVertex(text, plan) {
  const entry = withoutEntry(text);
  const body = call(entry);
  const vertex = builtIn(entry.inputs, 'vertex_index', 'u32');
  const words = columnsOf(plan, entry.outputs);
  const vectors = Array.from({ length: Math.ceil(words.length / 4) }, (_, index) => index);
  const carried = `struct test_carried { @builtin(position) place: vec4f,
    ${vectors.map((index) => `@location(${index}) @interpolate(flat) v${index}: vec4u`).join(', ')} }`;
  const packed = vectors.map((index) => `vec4u(${[0, 1, 2, 3].map((lane) => words[index * 4 + lane] ?? '0u')})`);
  const side = plan.frame_side;
  const centre = `(vec2f(vec2u(${vertex} % ${side}, ${vertex} / ${side})) + 0.5) * ${2 / side} - 1`;
  const received = words.map((_, column) => `given.v${column >> 2}[${column % 4}]`);
  return {
    vertex: `${entry.plain} ${carried}
      @vertex fn test_main(${parameters(entry)}) -> test_carried {
        ${body} return test_carried(vec4f((${centre}) * vec2f(1, -1), 0, 1), ${packed.join(', ')});
      }`,
    fragment: `${carried} ${CAPTURE_BUFFER}
      @fragment fn main(given: test_carried) {
        ${storeRow(plan, `u32(given.place.y) * ${side} + u32(given.place.x)`, received)}
      }`,
    locations: plan.attributes.map(({ location }) => location),
    topology: 'point-list',
  };
}
